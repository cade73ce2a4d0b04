import { resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import { memoize } from 'es-toolkit/function';
import { InputError } from '../text/input-error.ts';
import { printable } from '../text/printable.ts';
import type { ListEntry } from '../words/entry.ts';
import { isLetters, maxWordLength, normalise, numberToLetters } from '../words/letters.ts';
import { Lexicon } from '../words/lexicon.ts';
import { lettersOf } from '../words/spelling.ts';
import { WordList } from '../words/word-list.ts';
import { openDefinitions } from './definitions.ts';
import { isHunspell, readHunspell } from './hunspell.ts';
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
  const listed = isHunspell(path)
    ? readHunspell(path, report)
    : readWordFile(path, report).map(({ word }) => word);
  // A word with an apostrophe or a hyphen cannot be laid out in tiles.
  const words = WordList.of(
    listed.map(normalise).filter((word) => isLetters(word) && word.length <= maxWordLength),
  );
  if (words.text === '') {
    throw new InputError(`${printable(path)} holds no words made of letters alone.`);
  }
  const file = { path: resolve(path), fingerprint: fingerprintOf(words.text) };
  return new Lexicon({ accepted: () => words, list, openDefinitions, file });
}

/** What any copy of these words shares, whatever their order and their meanings. */
export function fingerprintOfWords(entries: readonly ListEntry[]): string {
  return fingerprintOf(WordList.of(entries.map(({ word }) => lettersOf(word))).text, 6);
}

/** A dictionary's is in challenge codes, and must never change. */
function fingerprintOf(text: string, length = 4): string {
  return numberToLetters(1 + (crc32(text) % (26 ** length - 1)));
}
