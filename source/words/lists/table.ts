import { range } from 'es-toolkit/math';
import { quote } from '../../text/printable.ts';
import { entryOf, isPhrase, isWord, type Line, type Reading } from './entry.ts';
import { withoutAside } from './markup.ts';

export type TableRow = { cells: string[]; line: Line };

const wordHeaders =
  /^(words?|terms?|front|spellings?|spelling words?|vocab(ulary)?|headword|lemma|expression|question|wort|mot|palabra)$/i;
const meaningHeaders =
  /^(meanings?|definitions?|back|translations?|clues?|hints?|description|gloss|answer|bedeutung)$/i;
const languages =
  /^(english|french|german|spanish|italian|latin|portuguese|dutch|deutsch|fran[cç]ais|espa[nñ]ol)$/i;

/** Enough rows to tell what kind of table it is. */
const sampled = 200;

/** Rows of cells, from a spreadsheet or a Markdown table: a word and its meaning, or just words. */
export function readTable(all: readonly TableRow[]): Reading {
  const rows = all.filter(({ cells }) => cells.some(Boolean));
  const headerAt = rows.slice(0, 5).findIndex(isHeader);
  const header = rows[headerAt]?.cells ?? [];
  const titles = rows.slice(0, Math.max(0, headerAt)).map(({ line }) => line);
  const body = rows.slice(headerAt + 1);
  const sample = body.slice(0, sampled).map(({ cells }) => cells);
  if (headerAt < 0 && isAllWords(sample.map(withoutStops))) return readCells(body);

  const share = (column: number, fits: (cell: string) => boolean) =>
    sample.filter((cells) => fits(cells[column] ?? '')).length / sample.length;
  const columns = range(Math.max(0, ...sample.map(({ length }) => length)));
  const named = (names: RegExp) => columns.find((column) => names.test(header[column] ?? ''));
  const holds = (column: number, fits: (text: string) => boolean, least: number) =>
    share(column, (cell) => fits(withoutAside(cell))) >= least;
  const words =
    named(wordHeaders) ??
    columns.find((column) => holds(column, isWord, 0.5) || holds(column, isPhrase, 0.8)) ??
    columns.find((column) => holds(column, isPhrase, 0.5)) ??
    0;
  const isText = (column: number) =>
    column !== words && share(column, (cell) => /\p{L}/u.test(cell)) > 0;
  const meanings =
    named(meaningHeaders) ?? columns.slice(words).find(isText) ?? columns.findLast(isText) ?? -1;

  // "Animals" above rows that all have small letters and meanings.
  const standsOut = (word: string) =>
    /^\p{Lu}/u.test(word) &&
    sample.slice(1).every((cells) => cells[meanings] && /^\p{Ll}/u.test(cells[words] ?? ''));
  const reading: Reading = { entries: [], skipped: titles };
  for (const [index, { cells, line }] of body.entries()) {
    const [word, meaning] = [withoutAside(cells[words] ?? ''), cells[meanings]];
    const isTitle = index === 0 && headerAt < 0 && !meaning && (!isWord(word) || standsOut(word));
    if (isPhrase(word) && !isTitle && (meaning || headerAt >= 0 || isWord(word)))
      reading.entries.push(entryOf(word, meaning));
    else reading.skipped.push(line);
  }
  const isInDoubt = headerAt < 0 && (meanings < words || share(meanings, isWord) > 0.8);
  const [first] = reading.entries;
  return isInDoubt && first?.meaning
    ? {
        ...reading,
        remark: `Each row was read as a word and its meaning: ${quote(first.word)} means ${quote(first.meaning)}.`,
      }
    : reading;
}

const withoutStops = (cells: readonly string[]) => cells.map((cell) => cell.replace(/\.$/, ''));

/** Two neat columns are words and their translations, and a column that repeats itself is a category. */
function isAllWords(rows: readonly string[][]): boolean {
  const filled = rows.map((cells) => cells.filter(Boolean)).filter((cells) => cells.some(isPhrase));
  const cells = filled.flat();
  const isPairs = filled.length > 1 && filled.every(({ length }) => length <= 2);
  const words = cells.filter(isWord);
  const mostOdd = words.length > 3 ? Math.max(1, 0.1 * cells.length) : 0;
  return (
    !isPairs && cells.length - words.length <= mostOdd && new Set(words).size > 0.9 * words.length
  );
}

function readCells(rows: readonly TableRow[]): Reading {
  const entries = rows
    .flatMap(({ cells }) => withoutStops(cells).filter(isWord))
    .map((word) => ({ word }));
  const skipped = rows.flatMap(({ cells, line }) =>
    withoutStops(cells)
      .filter((cell) => cell && !isWord(cell))
      .map((text) => ({ ...line, text })),
  );
  const isInDoubt = rows.some(({ cells }) => cells.filter(Boolean).length > 1);
  return {
    entries,
    skipped,
    remark: isInDoubt ? 'Each line was read as several words, with no meanings.' : undefined,
  };
}

export function isHeader({ cells }: TableRow): boolean {
  const names = cells.filter((cell) =>
    [wordHeaders, meaningHeaders, languages].some((known) => known.test(cell)),
  );
  // "word, a unit of language" is an entry, not a header.
  return (
    names.length > 1 ||
    (cells.length > 1 &&
      cells.some((cell) => wordHeaders.test(cell)) &&
      cells.every((cell) => !/ .* /.test(cell)) &&
      /^[A-Z#]/.test(cells[0] ?? ''))
  );
}
