import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  type BookEntry,
  dueWords,
  Lesson,
  WordBook,
  withLesson,
} from '../../source/progress/word-book.ts';

const today = '2026-06-01';
const missed: Lesson = { word: 'cat', meaning: 'a pet', kind: 'missed' };
const recalled: Lesson = { ...missed, kind: 'recalled' };
const entry = (word: string, due: string | null, successes = 0): BookEntry => ({
  word,
  meaning: 'a pet',
  successes,
  due,
});

test.each([
  [0, '2026-06-02'],
  [1, '2026-06-04'],
  [2, '2026-06-08'],
  [3, '2026-06-22'],
  [4, null],
])('recalled after %i successes, a word is next due on %s', (successes, due) => {
  const book = withLesson([entry('cat', today, successes)], recalled, today);
  expect(book).toEqual([entry('cat', due, successes + 1)]);
});

test('a miss makes a word due today, and leaves the others alone', () => {
  const book = withLesson([entry('dog', null, 5), entry('cat', null, 5)], missed, today);
  expect(book).toEqual([entry('dog', null, 5), entry('cat', today)]);
});

test("a word keeps its list's spelling and meaning, until a list gives it others", () => {
  const own = { spelling: 'Cat', clue: 'my pet' };
  const book = withLesson(withLesson([], { ...missed, ...own }, today), recalled, today);
  expect(book).toMatchObject([{ ...own, meaning: 'my pet' }]);
  expect(withLesson(book, { ...missed, clue: 'a lion' }, today)[0]?.meaning).toBe('a lion');
});

test('a round moves a word on once, however often it is applied', () => {
  const once = withLesson([], recalled, today, 'first');
  expect(withLesson(once, recalled, today, 'first')).toEqual(once);
  expect(withLesson(once, recalled, today, 'second')[0]?.successes).toBe(2);
});

test('the longest overdue come first, and words that are known or resting do not come', () => {
  const book = [
    entry('third', today),
    entry('known', null),
    entry('first', '2026-05-01'),
    entry('resting', '2026-06-02'),
    entry('fourth', today),
    entry('second', '2026-05-02'),
  ];
  expect(dueWords(book, today)).toEqual(['first', 'second', 'third', 'fourth']);
});

test('a book and its lessons are read back as they were stored', () => {
  const book = withLesson([entry('dog', null)], missed, today, 'round');
  expect(v.parse(WordBook, book)).toEqual(book);
  expect(v.parse(v.array(Lesson), [missed, recalled])).toEqual([missed, recalled]);
});
