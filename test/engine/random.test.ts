import { expect, test } from 'vitest';
import { freshFirst, Random } from '../../source/engine/random.ts';

test('a seed gives the same sequence in every release', () => {
  expect(new Random('seed').shuffle('abcdefghij')).toBe('bahjicfged');
});

test('every number below the limit comes, and no other', () => {
  const random = new Random('seed');
  expect(new Set(Array.from({ length: 50 }, () => random.below(3)))).toEqual(new Set([0, 1, 2]));
});

test('recent words come after all the others, and each word comes once', () => {
  const words = [...freshFirst([...'abcdef'], new Random('seed'), (word) => word < 'c')];
  expect([words.slice(0, 4).sort(), words.slice(4).sort()]).toEqual([[...'cdef'], [...'ab']]);
});
