import { basename } from 'node:path';
import { InputError, unlessRefused } from '../../text/input-error.ts';
import { printable } from '../../text/printable.ts';
import type { ListEntry } from '../../words/entry.ts';
import { maxWordLength } from '../../words/letters.ts';
import { withoutDebris } from '../../words/lists/markup.ts';
import {
  mostEntries,
  type Reading,
  type ReadOptions,
  readList,
} from '../../words/lists/read-list.ts';
import { doubtsAbout, lossesIn, whyNoWords } from '../../words/reading-notes.ts';
import { readListText } from './list-text.ts';
import { lineBreak } from './text-file.ts';

/** Room for a blank line after every entry. */
const mostLines = 2 * mostEntries;

/** The entries of a player's file, in its order. `report` is told of what is in doubt or was left out. */
export function readWordFile(
  path: string,
  report: (notice: string) => void,
  options?: ReadOptions,
): ListEntry[] {
  const lines = linesOf(readListText(path), path);
  // A dictionary may have a million lines, and leaves nothing to guess.
  const isBare = (line: string) => line.length <= maxWordLength && /^[a-z]*$/.test(line);
  if (!options?.columns && lines.some(Boolean) && lines.every(isBare))
    return lines.filter(Boolean).map((word) => ({ word }));
  const reading = readWords(path, lines, options);
  const doubts = options?.columns || options?.separator ? [] : doubtsAbout(reading);
  for (const note of [...doubts, ...lossesIn(reading)]) report(`${basename(path)}: ${note}`);
  return reading.entries;
}

/** Refuses a list with no words, or with too many. `name` is what the player calls it. */
export function readWords(name: string, lines: readonly string[], options?: ReadOptions): Reading {
  const refuse = (cause: string) => {
    throw new InputError(`${printable(name)}${cause}`);
  };
  const reading = unlessRefused(
    () => readList(lines, options),
    (cause) => refuse(`: ${cause}`),
  ) as Reading;
  return reading.entries.length > 0 ? reading : refuse(` holds no words. ${whyNoWords(reading)}`);
}

export function linesOf(text: string, name: string): string[] {
  const lines = withoutDebris(text)
    .trimEnd()
    .split(lineBreak, mostLines + 1);
  if (lines.length > mostLines)
    throw new InputError(`${printable(name)} is over the limit of 2,000,000 lines.`);
  checkCount(name, lines.filter((line) => /\S/.test(line)).length);
  return lines;
}

export function checkCount(path: string, entries: number): void {
  if (entries > mostEntries)
    throw new InputError(`${printable(path)} is over the limit of 1,000,000 entries.`);
}
