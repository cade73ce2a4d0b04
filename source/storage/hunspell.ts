import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { attempt } from 'es-toolkit/util';
import nspell from 'nspell';
import { InputError } from '../text/input-error.ts';
import { printable } from '../text/printable.ts';
import { readTextFile } from './text-file.ts';
import { checkCount, readLines } from './word-file.ts';

/** A Hunspell `.dic` begins with a count of its stems. */
export function isHunspell(path: string): boolean {
  return /\.dic$/i.test(path) && /^\s*\d+\s/.test(readTextFile(path));
}

/** Its words, with the endings of the `.aff` beside it. Names, which it spells with capitals, are left out. */
export function readHunspell(path: string, report: (notice: string) => void): string[] {
  const affixes = ['aff', 'AFF']
    .map((ending) => path.replace(/dic$/i, ending))
    .find((file) => existsSync(file));
  if (!affixes)
    report(`${basename(path)}: only its stems were read, since no .aff file lies beside it.`);
  const stems = readLines(path)
    .map((line) => line.trim().replace(/\s.*/, ''))
    .filter(Boolean);
  const [, speller] = attempt(() =>
    nspell((affixes && readLines(affixes).join('\n')) || '#', `${stems.join('\n')}\n`),
  );
  if (!speller)
    throw new InputError(`${printable(affixes ?? path)} is not a Hunspell file that can be read.`);
  // The library has no call that lists its words.
  const words = Object.keys((speller as unknown as { data: object }).data);
  checkCount(path, words.length);
  return words.filter((word) => word === word.toLowerCase() && speller.correct(word));
}
