import type { Block } from '../text/blocks.ts';
import type { Board } from './board.ts';
import type { FinishedRound, Result } from './record.ts';

export type Feedback = {
  tone: 'good' | 'bad' | 'warn' | 'info';
  text: string;
  /** Follows the text: a meaning, say. */
  detail?: string;
};

type Played = readonly string[];

/** A game's rules for one puzzle. The words played so far are its whole state. */
export type Rules = {
  /** A key of the game's instructions. */
  title: string;
  /** Which way of playing this is, for a player to read: "Classic, 4:00". */
  label: string;
  /** Whether a player chose the letters, so that its scores compare only with the same ones. */
  isChosen: boolean;
  /** Whether playing it again and again is the point, so that no round of it is a mere replay. */
  isMeantForReplay?: boolean;
  /** Whether an order of the rack spells an answer, which a shuffle must not show. */
  isAnswer?(order: string): boolean;
  greet(name: string): string;
  /** Why `word` is refused, if it is. */
  check(played: Played, word: string): string | undefined;
  /** What is already wrong with a word that is still being typed. */
  checkSoFar(played: Played, typed: string): string | undefined;
  status(played: Played): 'playing' | 'won' | 'lost';
  score(played: Played): number;
  board(played: Played): Board;
  /** What the last word played achieved. */
  react(played: Played): Feedback;
  /** A word to lead to; or advice, which counts as a hint; or why there is none, which does not. */
  hint(played: Played): { word: string } | { advice: string } | { none: string };
  /** Which words can be taken back. */
  undo?: 'last' | 'any';
  /** What a finished round means for the player's word book. */
  lesson?(round: FinishedRound): { word: string; kind: 'missed' | 'recalled' } | undefined;
  /** The result in a line. */
  verdict(played: Played, result: Result): string;
  review(played: Played, result: Result): Block[];
  /** The result in a line that gives nothing away. */
  shareLine(played: Played, result: Result): string;
};
