import { expect, test } from 'vitest';
import type { FinishedRound } from '../../source/engine/record.ts';
import type { Note } from '../../source/progress/notes.ts';
import { bookAfter, type Card, standingOfCard } from '../../source/progress/word-book.ts';
import { daysBetween } from '../../source/text/dates.ts';
import { finishedRound } from '../support/stored-rounds.ts';

const today = '2026-06-01';
const round = (lesson: FinishedRound['lesson'], day = today, puzzle = {}) =>
  finishedRound({
    lesson,
    day,
    outcome: lesson === 'missed' ? 'lost' : 'won',
    puzzle: { mode: 'practice', letters: 'tca', answer: 'cat', ...puzzle },
  });
const note = (kind: 'keep' | 'drop'): Note => ({ kind, id: kind, at: '', day: today, word: 'cat' });
const carry = (successes: number, due: string | null): Note => ({
  kind: 'carry',
  id: '',
  at: new Date(0).toISOString(),
  word: 'cat',
  successes,
  due,
});

test('a word that is always recalled rests longer each time, and is known within five', () => {
  let book: Card[] = [];
  const rests = [1, 2, 3, 4, 5].map(() => {
    const day = book[0]?.due ?? today;
    book = bookAfter(book, [round('recalled', day)]);
    return daysBetween(day, book[0]?.due ?? '');
  });
  expect(rests[0]).toBe(1);
  expect(rests).toEqual([...new Set(rests)].sort((one, other) => one - other));
  expect(standingOfCard(book[0])).toBe('known');
});

test('a miss makes even a known word due today', () => {
  expect(bookAfter([], [carry(3, '2026-06-08'), round('missed'), round(undefined)])).toMatchObject([
    { due: today },
  ]);
});

test('a word keeps its meaning, until a list gives it another', () => {
  const book = bookAfter([], [round('missed', today, { clue: 'my pet' }), round('recalled')]);
  expect(book).toMatchObject([{ clue: 'my pet' }]);
  expect(bookAfter(book, [round('missed', today, { clue: 'a lion' })])).toMatchObject([
    { clue: 'a lion' },
  ]);
});

test('a word that was removed stays out, until it is kept or missed again', () => {
  const after = (...happenings: (Note | FinishedRound)[]) => bookAfter([], happenings).length;
  expect([after(round('missed'), note('drop')), after(note('drop'), note('keep'))]).toEqual([0, 1]);
});

test('a word of format 2 keeps its date and its progress, the further of two', () => {
  const notes = [carry(3, '2026-06-08'), carry(0, today)];
  for (const order of [notes, notes.toReversed()])
    expect(bookAfter([], order)).toMatchObject([{ due: '2026-06-08', isClimbed: true }]);
  const [next] = bookAfter([], [...notes, round('recalled', '2026-06-08')]);
  expect(daysBetween('2026-06-08', next?.due ?? '')).toBeGreaterThan(14);
  const [known] = bookAfter([], [carry(5, null)]);
  expect([standingOfCard(known), known?.due]).toEqual(['known', undefined]);
});
