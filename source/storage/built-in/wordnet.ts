import { fstatSync, openSync, readSync } from 'node:fs';
import { once } from 'es-toolkit/function';
import { rowsOf } from '../../words/sorted-text.ts';
import { type Label, type Meaning, type WordNetSense, wordNetParts } from '../../words/wordnet.ts';
import { dictPath } from '../package-files.ts';

/** Longer than any row of either file, together with the word that starts the next. */
const span = 2048;
const buffer = Buffer.allocUnsafe(3 * span);

// The files are read in place, a few rows at a time. They open on first use and stay open.
const words = once(() => openSync(dictPath('en/wordnet-words.tsv'), 'r'));
const meanings = once(() => openSync(dictPath('en/wordnet-meanings.tsv'), 'r'));
const wordsSize = once(() => fstatSync(words()).size);

function read(file: number, position: number, length = span): string {
  return buffer.toString('latin1', 0, readSync(file, buffer, 0, length, position));
}

export function wordNetSenses(word: string): WordNetSense[] {
  const key = `\n${word}\t`;
  let low = 0;
  let high = wordsSize();
  while (high - low > span) {
    const middle = (low + high) >>> 1;
    const text = read(words(), middle);
    if (text.slice(text.indexOf('\n')) < key) low = middle;
    else high = middle;
  }
  // The row starts within a span of `high`, and ends within another.
  const text = read(words(), low, 3 * span);
  const [fields = []] = rowsOf(text.slice(text.indexOf('\n') + 1), word);
  return fields.map((field) => {
    const [part, offset, number, tagCount, ...labels] = field.split(' ');
    return {
      partOfSpeech: wordNetParts[part as keyof typeof wordNetParts],
      offset: Number(offset),
      number: Number(number),
      tagCount: Number(tagCount),
      labels: labels as Label[],
    };
  });
}

export function meaningOf({ offset }: WordNetSense): Meaning {
  const text = read(meanings(), offset);
  const [gloss = '', ...synonyms] = text.slice(0, text.indexOf('\n')).split('\t');
  return { gloss, synonyms };
}
