import { parse } from 'csv-parse/sync';
import { attempt } from 'es-toolkit/util';
import { plural } from '../../text/format.ts';
import { printable, quote } from '../../text/printable.ts';
import { isLetters, maxWordLength } from '../letters.ts';
import type { Line, ListEntry, Reading } from './entry.ts';
import { withoutDebris, withoutMarkup } from './markup.ts';
import { meaningSeparator, readNotes } from './notes.ts';
import { isHeader, readTable, type TableRow } from './table.ts';

const sampled = 200;
const linesNamed = 5;

/** No word and its meaning are longer, so the rest of such a line need not be looked at. */
const longestLine = 2000;

/** The words of a list, however it was kept, and what the player should know about how it was read. */
export function readList(saved: readonly string[]): { entries: ListEntry[]; notes: string[] } {
  const { entries, skipped, remark } = saved.every((text) => text === '' || isLetters(text))
    ? readBareWords(saved)
    : readLines(saved.map(withoutDebris));
  const named = skipped
    .slice(0, linesNamed)
    .map(({ text, number }) => `${quote(text)} (line ${number})`);
  const more = skipped.length > linesNamed ? ` and ${skipped.length - linesNamed} more` : '';
  const note =
    skipped.length > 0 && `Skipped ${plural(skipped.length, 'line')}: ${named.join(', ')}${more}.`;
  return { entries, notes: [remark, note].filter((text) => typeof text === 'string') };
}

/** Why nothing could be read, for a list called `name`. */
export function whyNoWords(name: string, texts: readonly string[]): string {
  const first = texts.find((text) => /\S/.test(text));
  const found = first ? `Its first line is ${quote(first.trim())}.` : 'It is empty.';
  return `${printable(name)} holds no words. ${found} Expected a word of up to ${maxWordLength} letters on each line, such as: otter - a river animal`;
}

/** A dictionary may have a million lines, and leaves nothing to guess. */
function readBareWords(texts: readonly string[]): Reading {
  const reading: Reading = { entries: [], skipped: [] };
  texts.forEach((text, index) => {
    if (text.length > maxWordLength) reading.skipped.push({ text, number: index + 1 });
    else if (text !== '') reading.entries.push({ word: text });
  });
  return reading;
}

function readLines(texts: readonly string[]): Reading {
  const lines: Line[] = [];
  for (const [index, text] of texts.entries()) {
    if (/\S/.test(text)) lines.push({ text: text.trim().slice(0, longestLine), number: index + 1 });
  }
  const delimiter = delimiterOf(
    lines.slice(0, sampled).map(({ number }) => texts[number - 1] ?? ''),
  );
  if (delimiter) return readTable(rowsOf(texts, delimiter));
  // Markdown tables lie among other lines.
  const isTabled = ({ text }: Line) => text.startsWith('|');
  const runs: Line[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run?.[0] && isTabled(run[0]) === isTabled(line)) run.push(line);
    else runs.push([line]);
  }
  const readings = runs.map((run) =>
    run.some(isTabled) ? readTable(markdownRows(run)) : readNotes(run),
  );
  return {
    entries: readings.flatMap(({ entries }) => entries),
    skipped: readings.flatMap(({ skipped }) => skipped),
    remark: readings.find(({ remark }) => remark)?.remark,
  };
}

/** The mark that most lines are first split by, if it is a spreadsheet's. */
function delimiterOf(sample: readonly string[]): string | undefined {
  const firsts = sample
    .filter((text) => !text.startsWith('#'))
    .map((text) => {
      const unquoted = text.trimEnd().replace(/^ *"[^"]*"/, '""');
      const at = unquoted.search(/[\t,;]/);
      const isTyped =
        /^\s*(\||[-*+•]\s|\d+[.)] )/.test(text) ||
        meaningSeparator.test(unquoted.slice(0, at).trim());
      // A comma in a sentence comes after more words than a cell of words would hold.
      const isInSentence =
        unquoted[at] !== '\t' && unquoted.slice(0, at).trim().split(' ').length > 3;
      return isTyped || isInSentence ? '' : unquoted.charAt(at);
    });
  const count = (mark: string) => firsts.filter((first) => first === mark).length;
  // Commas are common in sentences too, so other lines with spaces count against them.
  const against = (mark: string) =>
    mark === ',' && sample.some((text) => /^[^#,]* [^,]*$/.test(text.trim())) ? 1 : 0;
  return ['\t', ';', ','].find(
    (mark) => 2 * count(mark) >= Math.max(1, firsts.length) + against(mark),
  );
}

function rowsOf(texts: readonly string[], delimiter: string): TableRow[] {
  const options = {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    record_delimiter: '\n',
  };
  const text = texts
    .map((line) => line.replace(/^ +| +$/g, '').replaceAll(`${delimiter} "`, `${delimiter}"`))
    .join('\n');
  // Flash-card programs leave quotes as they were typed, so one may never be closed.
  const records =
    attempt(() => parse(text, options))[1] ?? parse(text, { ...options, quote: false });
  let number = 1;
  return records.flatMap((cells) => {
    const line = { text: texts[number - 1]?.trim() ?? '', number };
    number += cells.join().split('\n').length;
    return /^(#[a-z ]+:|sep=.$)/.test(line.text)
      ? []
      : { line, cells: cells.map((cell) => withoutMarkup(cell.slice(0, longestLine))) };
  });
}

function markdownRows(lines: readonly Line[]): TableRow[] {
  const isRule = (line?: Line) => /^[|\s:-]+$/.test(line?.text ?? '');
  const rows = lines.map((line) => ({
    line,
    cells: line.text
      .replace(/^\||\|$/g, '')
      .split(/(?<!\\)\|/)
      .map(withoutMarkup),
  }));
  // Whatever stands above the rule is a header, but only one that names its columns is of use.
  return rows.filter(
    (row, index) => !isRule(row.line) && (!isRule(lines[index + 1]) || isHeader(row)),
  );
}
