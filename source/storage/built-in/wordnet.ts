import { openSync, readSync } from 'node:fs';
import { once } from 'es-toolkit/function';
import { type Label, type Meaning, type WordNetSense, wordNetParts } from '../../words/wordnet.ts';
import { dictPath, dictTable } from '../package-files.ts';

export function wordNetSenses(word: string): WordNetSense[] {
  const [fields = []] = dictTable('en/wordnet-words.tsv').rows(word);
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

/** Read in place, a row at a time. It opens on first use and stays open. */
const meanings = once(() => openSync(dictPath('en/wordnet-meanings.tsv'), 'r'));
/** Longer than any row. */
const row = Buffer.allocUnsafe(2048);

export function meaningOf({ offset }: WordNetSense): Meaning {
  const text = row.toString('latin1', 0, readSync(meanings(), row, 0, row.length, offset));
  const [gloss = '', ...synonyms] = text.slice(0, text.indexOf('\n')).split('\t');
  return { gloss, synonyms };
}
