import { sortBy } from 'es-toolkit/array';
import * as v from 'valibot';
import { Count, Day, Id, Label, playedFor, Spelling, spellingOf } from '../engine/record.ts';
import { addDays } from '../text/dates.ts';
import type { Happening } from './notes.ts';

/** Days until a word comes back after each success in a row. One more success and it is known. */
const intervals = [1, 3, 7, 21];

export const Card = v.object({
  word: Spelling,
  /** Its list's meaning, or the player's own, in place of the dictionary's. */
  clue: v.optional(Label),
  /** The kept list that it came from, whose corrections it follows. */
  list: v.optional(Id),
  successes: Count,
  /** Null once the word is known. */
  due: v.nullable(Day),
});
export type Card = v.InferOutput<typeof Card>;

/** The book after some rounds and notes, the oldest first. The card last changed comes last. */
export function bookAfter(book: readonly Card[], happenings: Iterable<Happening>): Card[] {
  const cards = new Map(book.map((card) => [card.word, card]));
  const put = (change: Omit<Card, 'successes' | 'due'>, day: string, isRecalled = false) => {
    const before = cards.get(change.word);
    const successes = isRecalled ? (before?.successes ?? 0) + 1 : 0;
    const wait = successes === 0 ? 0 : intervals[successes - 1];
    const { word, clue = before?.clue, list = before?.list } = change;
    cards.delete(word);
    cards.set(word, {
      word,
      clue,
      list,
      successes,
      due: wait === undefined ? null : addDays(day, wait),
    });
  };
  for (const happening of happenings) {
    if ('puzzle' in happening) {
      const { puzzle, lesson, day } = happening;
      const list = playedFor('list', happening)?.id;
      if (lesson)
        put({ word: spellingOf(puzzle), clue: puzzle.clue, list }, day, lesson === 'recalled');
    } else if (happening.kind === 'keep') put(happening, happening.day);
    else if (happening.kind === 'drop') cards.delete(happening.word);
    else if (happening.kind === 'carry') {
      const { word, clue, successes, due } = happening;
      if (successes >= (cards.get(word)?.successes ?? 0))
        cards.set(word, { word, clue, successes, due });
    }
  }
  return [...cards.values()];
}

/** The longest overdue come first. */
export function dueCards<Own extends Card>(book: readonly Own[], today: string): Own[] {
  return sortBy(
    book.filter(({ due }) => due !== null && due <= today),
    ['due'],
  );
}
