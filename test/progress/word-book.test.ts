import { expect, test } from 'vitest';
import type { FinishedRound } from '../../source/engine/record.ts';
import type { Note } from '../../source/progress/notes.ts';
import { bookAfter, type Card, dueCards } from '../../source/progress/word-book.ts';
import { finishedRound } from '../support/stored-rounds.ts';

const today = '2026-06-01';
const round = (lesson: FinishedRound['lesson'], puzzle = {}) =>
  finishedRound({
    lesson,
    day: today,
    puzzle: { mode: 'practice', letters: 'tca', answer: 'cat', ...puzzle },
  });
const card = (word: string, due: string | null, successes = 0): Card => ({ word, successes, due });
const note = (kind: 'keep' | 'drop'): Note => ({ kind, id: kind, at: '', day: today, word: 'cat' });

test.each([
  [0, '2026-06-02'],
  [1, '2026-06-04'],
  [2, '2026-06-08'],
  [3, '2026-06-22'],
  [4, null],
])('recalled after %i successes, a word is next due on %s', (successes, due) => {
  expect(bookAfter([card('cat', today, successes)], [round('recalled')])).toEqual([
    card('cat', due, successes + 1),
  ]);
});

test('a miss makes a word due today, and leaves the others alone', () => {
  const book = bookAfter(
    [card('dog', null, 5), card('cat', null, 5)],
    [round('missed'), round(undefined)],
  );
  expect(book).toEqual([card('dog', null, 5), card('cat', today)]);
});

test('a word keeps its meaning, until a list gives it another', () => {
  const book = bookAfter([], [round('missed', { clue: 'my pet' }), round('recalled')]);
  expect(book).toMatchObject([{ clue: 'my pet' }]);
  expect(bookAfter(book, [round('missed', { clue: 'a lion' })])).toMatchObject([
    { clue: 'a lion' },
  ]);
});

test('a word that was removed stays out, until it is kept or missed again', () => {
  const after = (...happenings: (Note | FinishedRound)[]) => bookAfter([], happenings).length;
  expect([after(round('missed'), note('drop')), after(note('drop'), note('keep'))]).toEqual([0, 1]);
});

test('of two books of format 2, a word keeps the further progress', () => {
  const carried = [card('cat', '2026-06-08', 3), card('cat', today)].map(
    (one): Note => ({ kind: 'carry', id: '', at: '', ...one }),
  );
  for (const notes of [carried, carried.toReversed()])
    expect(bookAfter([], notes)).toEqual([card('cat', '2026-06-08', 3)]);
});

test('the longest overdue come first, and words that are known or resting do not come', () => {
  const book = [
    card('third', today),
    card('known', null),
    card('first', '2026-05-01'),
    card('resting', '2026-06-02'),
    card('fourth', today),
    card('second', '2026-05-02'),
  ];
  expect(dueCards(book, today).map(({ word }) => word)).toEqual([
    'first',
    'second',
    'third',
    'fourth',
  ]);
});
