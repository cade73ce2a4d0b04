import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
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

export function writeSorted(file: string, lines: Iterable<string>): void {
  writeDictFile(file, WordList.of(lines).bytes.toString());
}
