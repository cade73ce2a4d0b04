import { join, relative } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { scramble } from '../../source/games/scramble/index.ts';
import { dealerFor } from '../../source/session/dealer.ts';
import { builtInLexicon, lexiconFor } from '../../source/storage/dictionaries.ts';
import { readTextFile } from '../../source/storage/text-file.ts';
import { checkCount, readWordFile } from '../../source/storage/word-file.ts';
import { unlessRefused } from '../../source/text/input-error.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { seriesOf, sitting } from '../support/sitting.ts';

const ignore = () => {};

function read(text: string) {
  const notices: string[] = [];
  const entries = readWordFile(scratchFile(text), (notice) => notices.push(notice));
  return { words: entries.map(({ word }) => word), notices };
}

describe('a text file', () => {
  test.each([
    ['UTF-8', Buffer.from('café')],
    ['UTF-16', Buffer.from('\ufeffcafé', 'utf16le')],
    ['Windows-1252', Buffer.from('café', 'latin1')],
  ])('is read in %s', (_, bytes) => {
    expect(readTextFile(scratchFile(bytes))).toBe('café');
  });

  test('that is missing, or a folder, is refused by name', () => {
    const folder = scratchFolder();
    expect(() => readTextFile(folder)).toThrow(`Cannot read ${folder}: it is not a file.`);
    expect(() => readTextFile(join(folder, 'gone'))).toThrow('no such file');
  });
});

describe('a word file', () => {
  test('gives its words in order and as spelt, without markers or blank lines', () => {
    const long = 'a'.repeat(30);
    const text = `Zoo\r\n\n \n12. café\r3)dog\u2028 -  cat\n• zoo\n${' '.repeat(300)}${long}\n4.\n`;
    expect(read(text)).toEqual({ words: ['Zoo', 'café', 'dog', 'cat', 'zoo', long], notices: [] });
  });

  test.each(['-ing', 'ice cream', 'no1. one', 'a'.repeat(31)])('skips and names %j', (line) => {
    expect(read(`cat\n\n ${line} \ndog`)).toEqual({
      words: ['cat', 'dog'],
      notices: [`words.txt: Skipped 1 line: "${line}" (line 3).`],
    });
  });

  test.each([
    [5, '"?" (line 4), "?" (line 5).'],
    [7, '"?" (line 5) and 2 more.'],
  ])('names only five of %i skipped lines', (count, ending) => {
    expect(read(`${'?\n'.repeat(count)}cat`).notices).toEqual([expect.stringContaining(ending)]);
  });

  test('gives a word the meaning beside it', () => {
    const entries = readWordFile(scratchFile('cat\nice - cream'), ignore);
    expect(entries).toEqual([{ word: 'cat' }, { word: 'ice', meaning: 'cream' }]);
  });

  test('with no word in it is refused', () => {
    expect(() => read('?')).toThrow('holds no words. Its first line is "?".');
  });

  test('is refused over a million entries', () => {
    const explain = vi.fn();
    unlessRefused(() => read('a\n'.repeat(1_000_001)), explain);
    expect(explain).toHaveBeenCalledWith(expect.stringContaining('limit of 1,000,000 entries'));
  });

  test('may have exactly a million', () => {
    expect(() => checkCount('words.txt', 1_000_000)).not.toThrow();
  });

  test('may have two million lines, if most are blank, and no more', () => {
    const text = `${'\n'.repeat(1_999_999)}a\n\n`;
    expect(read(text).words).toEqual(['a']);
    expect(() => read(`\n${text}`)).toThrow('over the limit of 2,000,000 lines');
  });
});

describe("a player's dictionary", () => {
  test('takes the place of the accepted words', () => {
    const lexicon = lexiconFor(scratchFile('cat\nzzyx'), ignore);
    expect([lexicon.allWords(), lexicon.pool('common')]).toEqual([['cat', 'zzyx'], ['cat']]);
    expect([builtInLexicon.has('dog'), builtInLexicon.has('zzyx')]).toEqual([true, false]);
    expect(lexiconFor(undefined, ignore)).toBe(builtInLexicon);
  });

  test('has a full path, and a fingerprint that released codes depend on', () => {
    const path = scratchFile('Dog\ncat\ncat');
    expect(lexiconFor(relative('.', path), ignore).file).toEqual({ path, fingerprint: 'yohi' });
  });

  test('must hold a word', () => {
    expect(() => lexiconFor(scratchFile('\n'), ignore)).toThrow('holds no words');
  });
});

test("a list keeps its order, and its stored id follows its words and not its file's name", () => {
  const { session, lexicon } = sitting();
  const dealerOf = (words: string) => dealerFor(session, scramble, seriesOf({ words }), lexicon);
  expect(dealerOf(scratchFile('dog\ncat\naaa', 'week.txt')).purpose).toMatchObject({ size: 2 });
  expect(dealerOf(scratchFile('dog\ncat', 'week.txt'))).toMatchObject({
    purpose: { fingerprint: 'cmybfj', name: 'week.txt (ybfj)' },
    ownWords: [{ word: 'dog' }, { word: 'cat' }],
  });
  expect(dealerOf(scratchFile('Cat - a pet\ndog')).purpose).toMatchObject({
    fingerprint: 'cmybfj',
  });
});
