import type { ReactNode } from 'react';
import type { Round } from '../../engine/round.ts';

export type BoardProps<Body> = {
  round: Round;
  body: Body;
  /** The letters of the word being typed. */
  typed: string;
  showsAids: boolean;
  /** The prompt, the input and the feedback, with `aside` at the end of the prompt's row. */
  entry(width: number, aside?: string): ReactNode;
};

export const entryHeight = 4;
