import { basename } from 'node:path';
import { InputError } from '../text/input-error.ts';
import { printable } from '../text/printable.ts';
import type { ListEntry } from '../words/lists/entry.ts';
import { readList, whyNoWords } from '../words/lists/read-list.ts';
import { lineBreak, readTextFile } from './text-file.ts';

const mostEntries = 1_000_000;
/** Room for a blank line after every entry. */
const mostLines = 2 * mostEntries;

/** The entries of a player's file, in its order. `report` is told how it was read, where that is in doubt. */
export function readWordFile(path: string, report: (notice: string) => void): ListEntry[] {
  const lines = readLines(path);
  const { entries, notes } = readList(lines);
  if (entries.length === 0) throw new InputError(whyNoWords(path, lines));
  checkCount(path, entries.length);
  for (const note of notes) report(`${basename(path)}: ${note}`);
  return entries;
}

export function readLines(path: string): string[] {
  const lines = readTextFile(path)
    .trimEnd()
    .split(lineBreak, mostLines + 1);
  if (lines.length > mostLines)
    throw new InputError(`${printable(path)} is over the limit of 2,000,000 lines.`);
  checkCount(path, lines.filter((line) => /\S/.test(line)).length);
  return lines;
}

export function checkCount(path: string, entries: number): void {
  if (entries > mostEntries)
    throw new InputError(`${printable(path)} is over the limit of 1,000,000 entries.`);
}
