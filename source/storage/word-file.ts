import { plural } from '../text/format.ts';
import { quote } from '../text/printable.ts';
import { isLetters, maxWordLength, normalise } from '../words/letters.ts';
import { lineBreak, readTextFile } from './text-file.ts';

const linesNamed = 5;

/** A spelling list is often numbered or bulleted. */
const listMarker = /^\s*(?:\d+[.)]\s*|[-*•]\s+)/;

/** The words of a file of one word a line, in file order. Other lines are reported and skipped. */
export function readWordFile(path: string, report: (notice: string) => void): string[] {
  const words: string[] = [];
  const named: string[] = [];
  let skipped = 0;
  let lineNumber = 0;
  for (const line of readTextFile(path).split(lineBreak)) {
    lineNumber++;
    const word = normalise(line.replace(listMarker, ''));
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
