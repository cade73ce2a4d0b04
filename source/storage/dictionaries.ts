import { basename, resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import { memoize } from 'es-toolkit/function';
import { numberToLetters } from '../progress/challenge-code.ts';
import { InputError } from '../text/input-error.ts';
import { printable } from '../text/printable.ts';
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
  const file = { path: resolve(path), fingerprint: fingerprintOf(words.text) };
  return new Lexicon({ accepted: () => words, list, openDefinitions, file });
}

/** A file's words in order, with an id that any copy of them shares. */
export function readList(path: string, report: (notice: string) => void) {
  const words = readWordFile(path, report);
  const id = fingerprintOf(WordList.of(words).text, 6);
  return { id, name: printable(`${basename(path)} (${id.slice(-4)})`), words };
}

/** A dictionary's is in challenge codes, and must never change. */
function fingerprintOf(text: string, length = 4): string {
  return numberToLetters(1 + (crc32(text) % (26 ** length - 1)));
}
