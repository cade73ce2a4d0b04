import type { ReactNode } from 'react';
import type { Board } from '../../engine/board.ts';

export type BoardProps<Body> = {
  board: Board;
  rack: string;
  body: Body;
  /** The letters of the word being typed. */
  typed: string;
  showsAids: boolean;
  /** The prompt, the input and the feedback, with `aside` at the end of the prompt's row. */
  entry(width: number, aside?: string): ReactNode;
};

export const entryHeight = 4;
