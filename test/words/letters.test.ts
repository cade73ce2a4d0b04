import { sortBy } from 'es-toolkit/array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { missingLetter, normalise } from '../../source/words/letters.ts';
import { SortedText } from '../../source/words/sorted-text.ts';
import { WordList } from '../../source/words/word-list.ts';
import { canSpell } from '../support/rounds.ts';

/** Ö is made of a byte of é and a byte of ж. */
const letters = (minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...'abzéñöжя'), minLength, maxLength });

test.each([
  ['piRAtE', 'pirate'],
  ['  café\t', 'cafe'],
  ['cafe\u0301', 'cafe'],
  ['ÆON', 'aeon'],
  ['ﬁsh', 'fish'],
  ['ice cream', 'ice cream'],
])('%j is read as %j', (typed, word) => {
  expect(normalise(typed)).toBe(word);
});

test('letter counting agrees with taking tiles one by one', () => {
  const property = fc.property(letters(0, 6), letters(0, 10), (word, tiles) => {
    expect(missingLetter(word, tiles) === undefined).toBe(canSpell(word, tiles));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a word list answers as a filtered array does', () => {
  const lists = fc.array(letters(1, 5), { maxLength: 150, size: 'max' });
  const property = fc.property(
    lists,
    letters(0, 8),
    letters(0, 4),
    fc.nat(4),
    fc.integer({ min: 1, max: 6 }),
    (words, tiles, probe, least, most) => {
      const list = WordList.of(words);
      const fits = (word: string) =>
        word.length >= least && word.length <= most && canSpell(word, tiles);
      expect(list.formable(tiles, least, most)).toEqual([...new Set(words)].filter(fits).sort());
      expect(list.has(probe)).toBe(words.includes(probe));
    },
  );
  fc.assert(property, { seed: 2, numRuns: 1500 });
});

test('a table too long to read through finds every row of a key, and no other', () => {
  const rows = fc.array(fc.tuple(letters(1, 4), fc.nat(700)), { minLength: 20, maxLength: 300 });
  const property = fc.property(rows, letters(1, 4), (unsorted, probe) => {
    // Some rows are longer than what is read through, and some keys have several.
    const all = sortBy(unsorted, [([key]) => key]).map(([key, size]) => ({
      key,
      field: 'é'.repeat(1 + (size > 600 ? size : size % 9)),
    }));
    const text = all.map(({ key, field }) => `${key}\t${field}\n`).join('');
    const table = new SortedText(Buffer.from(text));
    for (const wanted of [probe, ...all.map(({ key }) => key)])
      expect(table.rows(wanted)).toEqual(
        all.filter(({ key }) => key === wanted).map(({ field }) => [field]),
      );
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test('two neighbouring lines are not one word', () => {
  expect(WordList.of(['a', 'b']).has('a\nb')).toBe(false);
});

test('a table whose last line has no line feed keeps all of it', () => {
  expect(new SortedText(Buffer.from('a\tb\ncat\tdog')).rows('cat')).toEqual([['dog']]);
});
