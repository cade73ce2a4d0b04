import type { Block, Phrase, TileRow } from '../text/blocks.ts';
import type { Board } from './board.ts';
import type { Move } from './moves.ts';
import type { FinishedRound, Result } from './record.ts';

export type Feedback = {
  tone: 'good' | 'bad' | 'warn' | 'info';
  text: string;
  /** Follows the text: a meaning, say. */
  detail?: string;
  /** All that a listener needs of it, where the text is made for the eye. */
  spoken?: string;
  /** The word just refused, if only the dictionary was against it. */
  unknownWord?: string;
  /** Whether it deserves a flourish. */
  isMoment?: boolean;
};

export const detailOf = ({ text, detail }: Pick<Feedback, 'text' | 'detail'>) =>
  detail ? `${text.endsWith('.') ? '' : ':'} ${detail}` : '';

/** The refusal of a word that would be legal if the dictionary had it. */
export const notInDictionary = 'Sorry, that is not a valid dictionary word.';

/** What rules may read a line as, where not knowing is an answer and not the end of the round. */
export const pass = '?';

/** What a typed line stands for. */
export type Reading = {
  word: string;
  /** The tiles that it takes, where they are not just its letters. */
  tiles?: string;
  /** Why it is probably a slip, and would be a costly one. */
  doubt?: string;
  /** Whether it is a wrong answer, worth keeping for a teacher or the grade if it is refused or doubted. */
  isSlip?: boolean;
};

type Played = readonly string[];

/** What a grade is given for. */
export type Performance = { moves: readonly Move[]; elapsed: number };

/** A game's rules for one puzzle. The words played so far are its whole state. */
export type Rules = {
  /** A key of the game's instructions. */
  title: string;
  /** Which way of playing this is, for a player to read: "Classic, 4:00". */
  label: string;
  /** Unless they were dealt: `chosen` by a player, or `fixed`, so that playing them again is the point. */
  letters?: 'chosen' | 'fixed';
  /** Whether leaving it for later is the usual way out. Such a round sets no best and is no part of form. */
  isLeisurely?: boolean;
  /** The tiles as they are first shown, if not as they were dealt. */
  rack?: string;
  greet(name: string): string;
  /** Where a line is more than its letters, folded. */
  read?(line: string): Reading;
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
  /** The result in a line. */
  verdict(played: Played, result: Result): string;
  /** How good the result is, in a word or three that give nothing away. */
  remark(played: Played, result: Result): string;
  /** How well it was played, from 0 to 100, whatever was dealt. */
  grade(round: Performance): number;
  /** The grade that the normal computer would get. */
  par(round: Performance): number;
  /** How each step of it went, for a friend to see: 0 is nothing, and 1 or more is well. */
  story(round: Performance): number[];
  /** The player has lately played the `known` words, and so is not taught them. */
  review(round: FinishedRound, known: Iterable<string>): Review;
};

/** Something that would have raised a round's grade by `gain`. */
export type Tip = {
  phrases: Phrase[];
  gain: number;
  /** The letters and words that it is about. No two tips of a review share one. */
  about: string[];
};

export type Review = {
  /** What is drawn in tiles above the result, if not its grade. */
  banner?: TileRow;
  tips: Tip[];
  details: Block[];
  /** Words that the player could have played. */
  missed?(): string[];
};

const mostTips = 3;

/** A lesson worth less than this is a filler. */
const leastGain = 2;

/** The tips worth giving, the most valuable first. */
export function bestTips(tips: readonly Tip[]): Tip[] {
  const given: Tip[] = [];
  for (const tip of tips.toSorted((one, other) => other.gain - one.gain)) {
    const isRepeat = given.some(({ about }) =>
      about.some((subject) => tip.about.includes(subject)),
    );
    if (tip.gain >= leastGain && !isRepeat) given.push(tip);
  }
  return given.slice(0, mostTips);
}
