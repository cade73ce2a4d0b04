import { expect, test } from 'vitest';
import { easiestFirst, hintAt } from '../../source/engine/hints.ts';
import { Lexicon } from '../../source/words/lexicon.ts';
import { WordList } from '../../source/words/word-list.ts';
import { lexiconOf } from '../support/rounds.ts';

const defining = new Lexicon({
  accepted: () => WordList.of([]),
  list: () => WordList.of([]),
  openDefinitions: () => (base) => [{ base, partOfSpeech: 'noun', gloss: `a ${base} purrs` }],
});

const hint = (pattern: string, detail?: string) => ({
  tone: 'info',
  text: expect.stringContaining(`${pattern} (3 letters)`),
  detail,
});

test('the first hint is the meaning without the word, and the second adds a letter', () => {
  expect(hintAt('cat', 1, defining)).toEqual(hint('_ _ _', 'a ___ purrs'));
  expect(hintAt('cat', 2, defining)).toEqual(hint('C _ _', 'a ___ purrs'));
});

test("a clue takes the place of the dictionary's meaning", () => {
  expect(hintAt('cat', 1, defining, 'my cat')).toEqual(hint('_ _ _', 'my ___'));
});

test('a word with no meaning starts with a letter', () => {
  expect(hintAt('cat', 1, lexiconOf([]))).toEqual(hint('C _ _'));
});

test('familiar words come first, and the shorter before the longer', () => {
  const words = easiestFirst(['quoin', 'house', 'qat', 'dog'], new Set(['house', 'dog']));
  expect(words).toEqual(['dog', 'house', 'qat', 'quoin']);
});
