import { expect, test } from 'vitest';
import { jumble, resembles } from '../../source/engine/jumble.ts';
import { Random } from '../../source/engine/random.ts';
import type { Lexicon } from '../../source/words/lexicon.ts';
import { lexiconOf } from '../support/rounds.ts';

/** Every jumble that 30 seeds give, where only the `allowed` orders are not forbidden. */
function jumbles(letters: string, allowed: string[], lexicon: Lexicon, answer?: string) {
  const isForbidden = (order: string) => !allowed.includes(order);
  const from = (seed: number) =>
    jumble(letters, isForbidden, lexicon, new Random(String(seed)), answer);
  return [...new Set(Array.from({ length: 30 }, (_, seed) => from(seed)))].sort();
}

test('any allowed order may come', () => {
  expect(jumbles('abc', ['bca', 'cab'], lexiconOf([]))).toEqual(['bca', 'cab']);
});

test.each<[string, string, Lexicon, string?]>([
  ['is a word', 'stop', lexiconOf(['stop'])],
  ['starts with a blocked word', 'tops', lexiconOf([], ['top'])],
  ['ends with a blocked word', 'stop', lexiconOf([], ['top'])],
  ['looks like the answer', 'sotp', lexiconOf([]), 'stop'],
])('an order that %s comes only as a last resort', (_, order, lexicon, answer) => {
  expect(jumbles('stop', [order, 'pots'], lexicon, answer)).toEqual(['pots']);
  expect(jumbles('stop', [order], lexicon, answer)).toEqual([order]);
});

test('a blocked word of two letters may hide in a longer row', () => {
  expect(jumbles('abc', ['abc', 'cba'], lexiconOf([], ['ab']))).toEqual(['abc', 'cba']);
});

test('a blocked word never comes, even where nothing else is allowed', () => {
  expect(jumbles('top', ['pot'], lexiconOf([], ['pot']))).toEqual([undefined]);
});

test.each([
  ['fedcba', false, 'nothing in place or in order'],
  ['aedcbf', false, 'two in place and three in order'],
  ['adcbef', true, 'three in place'],
  ['defabc', false, 'three in order'],
  ['cdefab', true, 'four in order'],
  ['axcxex', true, 'three in place and no more in order'],
  ['bcefxx', true, 'four in order, and one left out among them'],
  ['xaaaaa', false, 'one in order, however often it comes'],
])('%s resembles abcdef: %s, with %s', (order, expected) => {
  expect(resembles(order, 'abcdef')).toBe(expected);
});
