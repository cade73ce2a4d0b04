import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { isHunspell, readHunspell } from '../../source/storage/hunspell.ts';
import { scratchFile } from '../support/scratch.ts';
import { put } from '../support/stored-json.ts';

const plurals = 'SFX S Y 1\nSFX S 0 s .\n';

function read(stems: string, beside: Record<string, string> = {}, name = 'dic.dic') {
  const path = scratchFile(stems, name);
  for (const [other, text] of Object.entries(beside)) put(join(dirname(path), other), text);
  const notices: string[] = [];
  return { words: readHunspell(path, (notice) => notices.push(notice)).sort(), notices };
}

test.each([
  ['en.dic', '12\ncat', true],
  ['EN.DIC', ' 1\r\ncat', true],
  ['en.dic', 'cat\n12\ndog', false],
  ['en.dic', '1. cat', false],
  ['en.dic.txt', '12\ncat', false],
])('%s holding %j is Hunspell: %s', (name, text, is) => {
  expect(isHunspell(scratchFile(text, name))).toBe(is);
});

test.each([
  ['dic.dic', 'dic.aff'],
  ['EN.DIC', 'EN.AFF'],
])('%s takes its endings from %s, and leaves out names and remarks', (name, affixes) => {
  expect(read('3\n cat/S\tpo:noun\n\ndog a pet\nParis/S', { [affixes]: plurals }, name)).toEqual({
    words: ['cat', 'cats', 'dog'],
    notices: [],
  });
});

test('a forbidden word is left out', () => {
  expect(read('2\ncat\ndog/!', { 'dic.aff': 'FORBIDDENWORD !\n' }).words).toEqual(['cat']);
});

test('without its endings it gives the stems, and says so', () => {
  expect(read('1\ncat/S')).toEqual({
    words: ['cat'],
    notices: [expect.stringContaining('dic.dic: only its stems were read')],
  });
});

test('endings that cannot be read are refused by name', () => {
  expect(() => read('1\ncat/S', { 'dic.aff': 'SFX S Y 3\n' })).toThrow(
    'dic.aff is not a Hunspell file',
  );
});
