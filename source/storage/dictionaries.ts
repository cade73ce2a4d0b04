import { resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import { memoize } from 'es-toolkit/function';
import { numberToLetters } from '../engine/challenge-code.ts';
import { InputError } from '../engine/input-error.ts';
import { printable } from '../engine/text.ts';
import { Lexicon } from '../words/lexicon.ts';
import { WordList } from '../words/word-list.ts';
import { openDefinitions } from './definitions.ts';
import { readDictFile } from './package-files.ts';
import { readWordFile } from './word-file.ts';

const list = memoize((name: string) => new WordList(readDictFile(`${name}.txt`)));

export const builtInLexicon = new Lexicon({
  accepted: () => list('accepted'),
  list,
  openDefinitions,
});

/** The built-in sets, with a player's file in place of the accepted words if one is given. */
export function lexiconFor(path: string | undefined, report: (notice: string) => void): Lexicon {
  if (path === undefined) return builtInLexicon;
  const words = WordList.of(readWordFile(path, report));
  if (words.text === '') {
    throw new InputError(`${printable(path)} holds no words. A dictionary has one word a line.`);
  }
  const fingerprint = numberToLetters(1 + (crc32(words.text) % (26 ** 4 - 1)));
  const file = { path: resolve(path), fingerprint };
  return new Lexicon({ accepted: () => words, list, openDefinitions, file });
}
