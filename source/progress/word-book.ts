import * as v from 'valibot';
import { Count, Day, Id, Label, Word } from '../engine/record.ts';
import { addDays } from '../text/dates.ts';

/** Days until a word comes back after each success in a row. One more success and it is known. */
const intervals = [1, 3, 7, 21];

/** A word from a player's list keeps that list's spelling and meaning. */
const Learned = v.object({
  word: Word,
  meaning: Label,
  spelling: v.optional(Label),
  clue: v.optional(Label),
});

const Entry = v.object({
  ...Learned.entries,
  successes: Count,
  /** Null once the word is known. */
  due: v.nullable(Day),
  /** The round that last changed it, so that a recovered round is not applied twice. */
  round: v.optional(Id),
});
export type BookEntry = v.InferOutput<typeof Entry>;

export const WordBook = v.array(Entry);

export const Lesson = v.object({
  ...Learned.entries,
  kind: v.picklist(['missed', 'recalled']),
});
export type Lesson = v.InferOutput<typeof Lesson>;

export function withLesson(
  book: readonly BookEntry[],
  { kind, ...learned }: Lesson,
  today: string,
  round?: string,
): BookEntry[] {
  const before = book.find((entry) => entry.word === learned.word);
  if (round && before?.round === round) return [...book];
  const successes = kind === 'recalled' ? (before?.successes ?? 0) + 1 : 0;
  const wait = successes === 0 ? 0 : intervals[successes - 1];
  const due = wait === undefined ? null : addDays(today, wait);
  const { spelling = before?.spelling, clue = before?.clue } = learned;
  const entry = {
    ...learned,
    spelling,
    clue,
    meaning: clue ?? learned.meaning,
    successes,
    due,
    round,
  };
  return [...book.filter((other) => other !== before), entry];
}

/** The longest overdue come first. */
export function dueWords(book: readonly BookEntry[], today: string): string[] {
  return book
    .flatMap(({ word, due }) => (due !== null && due <= today ? [{ word, due }] : []))
    .sort((one, other) => Number(one.due > other.due) - Number(one.due < other.due))
    .map((entry) => entry.word);
}
