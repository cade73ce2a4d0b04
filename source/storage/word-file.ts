import { plural } from '../text/format.ts';
import { InputError } from '../text/input-error.ts';
import { printable, quote } from '../text/printable.ts';
import { isLetters, maxWordLength, normalise } from '../words/letters.ts';
import { lineBreak, readTextFile } from './text-file.ts';

const linesNamed = 5;
const mostEntries = 1_000_000;
/** Room for a blank line after every entry. */
const mostLines = 2 * mostEntries;
/** Far longer than a word with its number and its accents. */
const longestLine = 200;

/** A spelling list is often numbered or bulleted. */
const listMarker = /^\s*(?:\d+[.)]\s*|[-*•]\s+)/;

/** The words of a file of one word a line, in file order. Other lines are reported and skipped. */
export function readWordFile(path: string, report: (notice: string) => void): string[] {
  const words: string[] = [];
  const named: string[] = [];
  let skipped = 0;
  let lineNumber = 0;
  for (const line of readLines(path)) {
    lineNumber++;
    if (line === '') continue;
    const word = normalise(line.trim().slice(0, longestLine).replace(listMarker, ''));
    if (word.length <= maxWordLength && isLetters(word)) words.push(word);
    else if (word !== '' && ++skipped <= linesNamed) {
      named.push(`${quote(line.trim())} (line ${lineNumber})`);
    }
  }
  if (skipped > 0) {
    const more = skipped > linesNamed ? ` and ${skipped - linesNamed} more` : '';
    report(
      `Skipped ${plural(skipped, 'line')}: ${named.join(', ')}${more}. ` +
        `Each line of ${path} should be one word of up to ${maxWordLength} letters.`,
    );
  }
  return words;
}

function readLines(path: string): string[] {
  const lines = readTextFile(path)
    .trimEnd()
    .split(lineBreak, mostLines + 1);
  const refuse = (limit: string) =>
    new InputError(`${printable(path)} is over the limit of ${limit}.`);
  if (lines.length > mostLines) throw refuse('2,000,000 lines');
  if (lines.filter((line) => /\S/.test(line)).length > mostEntries)
    throw refuse('1,000,000 entries');
  return lines;
}
