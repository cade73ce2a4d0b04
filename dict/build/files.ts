import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { placesIn } from '../../source/words/sorted-text.ts';
import { WordList } from '../../source/words/word-list.ts';

const dictFolder = new URL('../', import.meta.url);

/** The entries of a file in `dict/edits`: separated by white space, with `#` comments. */
export function readEdits(name: string): string[] {
  const text = readFileSync(new URL(`edits/${name}.txt`, dictFolder), 'utf8');
  return text.replace(/#.*/g, '').match(/\S+/g) ?? [];
}

/** The lines of a file in `dict/edits`, without its `#` comments. */
export function readEditLines(file: string): string[] {
  return readFileSync(new URL(`edits/${file}`, dictFolder), 'utf8').match(/^[^#\n].*/gm) ?? [];
}

/** Edits that must be in a list. Dropping a stray silently would hide a typing mistake. */
export function readChosen(name: string, list: ReadonlySet<string>, kind = 'common'): string[] {
  const words = readEdits(name);
  const strays = words.filter((word) => !list.has(word));
  if (strays.length > 0) {
    throw new Error(`edits/${name}.txt has words that are not ${kind}: ${strays.join(', ')}`);
  }
  return words;
}

export function readPackageFile(path: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(path), 'utf8');
}

export function writeDictFile(file: string, text: string): void {
  writeFileSync(new URL(file, dictFolder), text);
}

/** wordfreq's data must stay with its credits, so each table made from it starts with them. */
const wordfreqCredits = [
  'Adapted from wordfreq 3.1.1, Copyright 2022 Robyn Speer (https://github.com/rspeer/wordfreq).',
  'Licence: CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/).',
  'Its data comes from Google Books Ngrams (http://books.google.com/ngrams), the Leeds Internet Corpus,',
  'Wikipedia, ParaCrawl, OpenSubtitles, Twitter, and the freely available SUBTLEX lists by Marc Brysbaert et al.',
  'Its whole notice is in dict/licences/wordfreq.txt.',
];

function creditsOf(file: string): string {
  if (file.endsWith('/frequencies.tsv'))
    return wordfreqCredits.map((line) => `# ${line}\n`).join('');
  // A list that is searched in place gets a single line, which sorts before any word.
  return /\/((short-)?common|familiar|familiarity)\.txt$/.test(file)
    ? `# ${wordfreqCredits.join(' ')}\n`
    : '';
}

export function writeSorted(file: string, lines: Iterable<string>): void {
  const write = file.startsWith('edits/') ? writeDictFile : writeWithPlaces;
  write(file, creditsOf(file) + WordList.of(lines).bytes.toString());
}

/** With its places noted, the game reads only the lines under the letters that it is asked about. */
export function writeWithPlaces(file: string, text: string): void {
  writeDictFile(file, text);
  const places = placesIn(Buffer.from(text));
  const index = new URL(`${dirname(file)}/places.json`, dictFolder);
  const before = existsSync(index) ? JSON.parse(readFileSync(index, 'utf8')) : {};
  const rows = Object.entries({ ...before, [file]: places }).map(
    ([name, own]) => `"${name}":${JSON.stringify(own)}`,
  );
  writeFileSync(index, `{\n${rows.sort().join(',\n')}\n}\n`);
}
