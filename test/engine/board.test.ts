import { expect, test } from 'vitest';
import { scoreOf } from '../../source/engine/board.ts';

test('a word scores each of its letters, and nothing for one without points', () => {
  expect(scoreOf('abbc', { a: 1, b: 10 })).toBe(21);
});
