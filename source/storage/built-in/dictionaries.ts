import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import { memoize, once } from 'es-toolkit/function';
import { listed } from '../../text/format.ts';
import { InputError } from '../../text/input-error.ts';
import { printable, quote } from '../../text/printable.ts';
import type { ListEntry } from '../../words/entry.ts';
import { english, type LanguageFacts, nameOfLanguage } from '../../words/language.ts';
import { isLetters, maxWordLength, numberToLetters } from '../../words/letters.ts';
import { Lexicon } from '../../words/lexicon.ts';
import { lettersOf } from '../../words/spelling.ts';
import { tableGrammar } from '../../words/table-grammar.ts';
import { WordList } from '../../words/word-list.ts';
import { namesIn } from '../files/folders.ts';
import { isHunspell, readHunspell } from '../given/hunspell.ts';
import { readWordFile } from '../given/word-file.ts';
import { dictPath, dictTable, readDictFile } from '../package-files.ts';
import { englishGrammar } from './definitions.ts';

/** Most searches and lookups are of words no longer than this, so those are in small lists too. */
export const shortLength = 6;

/** The folders of `dict/` that are languages. */
export const languages = once(() =>
  namesIn(dictPath(''))
    .filter((id) => existsSync(dictPath(`${id}/language.json`)))
    .sort(),
);

/** A game needs a language's words, where a list brings its own. */
export function checkPlayable(language = english): void {
  if (language !== english && !languages().includes(language))
    throw new InputError(
      `There is no language ${quote(language)}. The languages are ${listed(languages())}.`,
    );
}

/** Nothing of a language is read until it is used. One that has no dictionary explains no word. */
export const builtIn = memoize((language: string): Lexicon => {
  if (language !== english && !languages().includes(language)) {
    const name = nameOfLanguage(language);
    if (!name)
      throw new InputError(`There is no language ${quote(language)}. Give a code such as de.`);
    const grammar = { spell: String, define: () => [], clue: () => '' };
    const facts = { ...builtIn(english).facts, name };
    return builtIn(english).with({ language, facts, openGrammar: () => grammar });
  }
  const textOf = (file: string) => readDictFile(`${language}/${file}`);
  const table = memoize((file: string) => dictTable(`${language}/${file}`));
  const list = (name: string, maxLength = Infinity) =>
    table(maxLength > shortLength ? `${name}.txt` : `short-${name}.txt`);
  const facts: LanguageFacts = JSON.parse(textOf('language.json'));
  return new Lexicon({
    language,
    facts,
    accepted: (maxLength) => list('accepted', maxLength),
    list,
    tiles: () => textOf('tiles.tsv'),
    openGrammar: (lexicon) =>
      facts.grammar === 'english'
        ? englishGrammar((word) => lexicon.isBlocked(word))
        : tableGrammar(table, lexicon),
  });
});

/** A language's built-in sets, with a player's file in place of the accepted words if one is given. */
export function lexiconFor(
  language: string,
  path: string | undefined,
  report: (notice: string) => void,
): Lexicon {
  const lexicon = builtIn(language);
  if (path === undefined) return lexicon;
  const given = isHunspell(path)
    ? readHunspell(path, report)
    : readWordFile(path, report).map(({ word }) => word);
  // A word with an apostrophe or a hyphen cannot be laid out in tiles.
  const tiles = given
    .map(lexicon.fold)
    .filter((one) => isLetters(one) && one.length <= maxWordLength);
  if (tiles.length === 0)
    throw new InputError(`${printable(path)} holds no words made of letters alone.`);
  const words = WordList.of(tiles);
  const file = { path: resolve(path), fingerprint: fingerprintOf(words) };
  const accented = given.filter((word) => /\P{ASCII}/u.test(word));
  const spellings = new Map(accented.map((word) => [lexicon.fold(word), word.toLowerCase()]));
  // Where "cote" and "côté" are both there, the plain one is shown.
  for (const word of accented.length > 0 ? given : [])
    if (lexicon.fold(word) === word) spellings.set(word, word);
  return lexicon.with({ accepted: () => words, spellings, file });
}

/** What any copy of these words shares, whatever their order and their meanings. */
export function fingerprintOfWords(entries: readonly ListEntry[]): string {
  return fingerprintOf(WordList.of(entries.map(({ word }) => lettersOf(word))), 6);
}

/** A dictionary's is in challenge codes, and must never change. */
function fingerprintOf({ bytes }: WordList, length = 4): string {
  return numberToLetters(1 + (crc32(bytes.toString()) % (26 ** length - 1)));
}
