import { fstatSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { without } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import type { Bytes } from '../words/sorted-text.ts';
import { WordList } from '../words/word-list.ts';

/** The folder that wordtui is installed in. The bundle is told where this file is. */
export const packageFolder = join(import.meta.dirname, '../..');

export const dictPath = (name: string) => join(packageFolder, 'dict', name);

export const readDictFile = memoize((name: string) => readFileSync(dictPath(name), 'utf8'));

/** It stays open. Most runs need a few parts of a large file, and reading the rest would show. */
export const dictBytes = memoize((name: string): Bytes => {
  const file = openSync(dictPath(name), 'r');
  return {
    toString(encoding, start = 0, end = fstatSync(file).size) {
      const part = Buffer.allocUnsafe(end - start);
      return part.toString(encoding, 0, readSync(file, part, 0, part.length, start));
    },
  };
});

/** A list or a table. The build notes the places of each one that it sorts. */
export const dictTable = memoize((name: string) => {
  const places = JSON.parse(readFileSync(dictPath(`${dirname(name)}/places.json`), 'utf8'));
  return new WordList(dictBytes(name), places[name]);
});

/** The notices of the word lists, whole, as their terms require. The long licences that they name are in `texts`. */
export const readLicences = () =>
  without(readdirSync(dictPath('licences')), 'texts').map((file) => ({
    name: file.replace(/\.txt$/, ''),
    text: readDictFile(`licences/${file}`),
  }));
