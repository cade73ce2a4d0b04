import * as v from 'valibot';
import { maxWordLength } from '../words/letters.ts';
import { isDay } from './dates.ts';
import { printable } from './text.ts';

/** The shapes of what is stored about a round. Text is cleaned here, on its way in from a file. */
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Word = v.pipe(v.string(), v.regex(/^[a-z]+$/), v.maxLength(maxWordLength));
export const Label = v.pipe(v.string(), v.transform(printable));
export const Day = v.pipe(v.string(), v.check(isDay));
export const Id = v.pipe(v.string(), v.regex(/^[a-z0-9-]+$/));
const Moment = v.pipe(v.string(), v.isoTimestamp());

export const Puzzle = v.object({
  /** Which of its game's ways of playing this is. */
  mode: Word,
  letters: Word,
  answer: v.optional(Word),
  /** The time limit, if there is one. */
  seconds: v.optional(v.pipe(Count, v.minValue(1))),
});
export type Puzzle = v.InferOutput<typeof Puzzle>;

/** `at` is milliseconds of play. A hint has no word when it only gave advice. */
export const Move = v.union([
  v.object({ kind: v.picklist(['word', 'undo']), word: Word, at: Count }),
  v.object({ kind: v.literal('hint'), word: v.optional(Word), at: Count }),
]);
export type Move = v.InferOutput<typeof Move>;

export const Result = v.object({
  outcome: v.picklist(['won', 'lost', 'done']),
  ending: v.picklist(['played', 'time', 'gave-up']),
  score: Count,
});
export type Result = v.InferOutput<typeof Result>;

export const Target = v.object({ score: Count, seconds: Count });
export type Target = v.InferOutput<typeof Target>;

export const RoundState = v.object({
  id: Id,
  game: Id,
  puzzle: Puzzle,
  /** Rounds are compared only when this label is the same. */
  rules: Label,
  dictionary: v.optional(v.object({ path: v.string(), fingerprint: Word })),
  moves: v.array(Move),
  elapsed: Count,
  startedAt: Moment,
  daily: v.optional(v.object({ date: Day, part: Count, begunOn: Day })),
  /** A friend's result, in a challenge. */
  target: v.optional(Target),
});
export type RoundState = v.InferOutput<typeof RoundState>;

export const FinishedRound = v.object({
  ...RoundState.entries,
  ...Result.entries,
  finishedAt: Moment,
  /** The player's local date at the finish. */
  day: Day,
});
export type FinishedRound = v.InferOutput<typeof FinishedRound>;

/** The words that stand after the undos. */
export function wordsPlayed(moves: readonly Move[]): string[] {
  let words: string[] = [];
  for (const move of moves) {
    if (move.kind === 'word') words.push(move.word);
    if (move.kind === 'undo') words = words.filter((word) => word !== move.word);
  }
  return words;
}

export function countMoves(moves: readonly Move[], kind: Move['kind']): number {
  return moves.filter((move) => move.kind === kind).length;
}

/** A hinted round sets no personal best, and proves nothing in practice. */
export function isHinted({ moves }: Pick<RoundState, 'moves'>): boolean {
  return countMoves(moves, 'hint') > 0;
}

/** Nothing in an untimed round. */
export function secondsLeft({ seconds }: Puzzle, elapsed: number): number | undefined {
  return seconds && seconds - Math.floor(elapsed / 1000);
}
