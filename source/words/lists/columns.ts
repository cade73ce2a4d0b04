import { range } from 'es-toolkit/math';
import { InputError } from '../../text/input-error.ts';
import { quote } from '../../text/printable.ts';
import { partOfSpeech } from './markup.ts';
import type { Row } from './shapes.ts';

const wordHeader =
  /^(((spelling|key|target|new|vocab\w*) )?(words?|terms?)|front|spellings|vocab(ulary)?|headword|expression|wort|begriff|mot|palabra|слово|λέξη)$/i;
const meaningHeader =
  /^(meanings?|d[eé]finitions?|back|translations?|clues?|hints?|gloss|bedeutung|übersetzung|traduction|significado|definición|traducción|перевод|значение)$/i;
const language =
  /^(english|french|german|spanish|italian|latin|russian|greek|deutsch|englisch|fran[cç]ais|anglais|espa[nñ]ol|ingl[eé]s|русский|английский|ελληνικά)$/i;

/** Whether a first row names the columns. "word, a unit of language" does not. */
export function isHeader({ cells, cut }: Row, next?: Row): boolean {
  if (cut === 'several' || cells[0] === next?.cells[0]) return false;
  const known = cells.filter(
    (cell) => wordHeader.test(cell) || meaningHeader.test(cell) || language.test(cell),
  );
  const isTitled = cells.every((cell) => !/^\p{Ll}| .* .* /u.test(cell));
  return known.length > 1 || (isTitled && cells.some((cell) => wordHeader.test(cell)));
}

/** "word,meaning" can only be a header, but "front - back" and "word,palabra" could be entries. */
export const isSurelyHeader = ({ cells }: Row) =>
  !cells.includes('front') &&
  [wordHeader, meaningHeader].every((name) => cells.some((cell) => name.test(cell)));

/** From 0. `others` could have been the meaning too. */
export type Columns = { word: number; meaning?: number; others?: number[] };

/** By number or by header, as `--columns` gives them. */
export function namedColumns(names: readonly string[], header: string[], width: number): Columns {
  const [word = 0, meaning] = names.map((name) => {
    const named = header.findIndex((title) => title.toLowerCase() === name.trim().toLowerCase());
    const column = named < 0 ? Number(name) - 1 : named;
    if (range(width).includes(column)) return column;
    const known = header.map((title) => `, or ${quote(title)}`).join('');
    throw new InputError(
      `There is no column ${quote(name)}. Give a number up to ${width}${known}.`,
    );
  });
  if (word === meaning) throw new InputError('The word and its meaning need a column each.');
  return { word, meaning };
}

/** Of `all`, what the header says; or else the first column of text, and the next. */
export function likelyColumns(rows: readonly Row[], header: string[], all: number[]): Columns {
  const cellsOf = (column: number) =>
    rows.flatMap(({ cells, cut }) => (cut && cells[column]) || []);
  const most = (column: number, fits: (cell: string) => boolean) =>
    2 * cellsOf(column).filter(fits).length > cellsOf(column).length;
  // A number, a pronunciation, a part of speech or a category is neither a word nor its meaning.
  const isText = (cell: string) =>
    /^(?![/[].*[/\]]$).*\p{L}/su.test(cell) && !partOfSpeech.test(cell);
  const isCategory = (cells: string[]) =>
    cells.length > 3 && 2 * new Set(cells).size <= cells.length;
  const text = all.filter((column) => most(column, isText) && !isCategory(cellsOf(column)));
  const named = (name: RegExp, not?: number) =>
    all.find((column) => column !== not && name.test(header[column] ?? ''));
  const isDefinitions = (column: number) => most(column, (cell) => /^an? \S+ \S/i.test(cell));
  const word =
    named(wordHeader) ?? text.find((column) => !isDefinitions(column)) ?? text[0] ?? all[0] ?? 0;
  const declared =
    named(meaningHeader, word) ?? named(language, word) ?? named(/example|sentence/i, word);
  const anyText = all.find((at) => at > word && cellsOf(at).some(isText));
  const [meaning = anyText, ...others] = [
    ...text.filter((at) => at > word),
    ...text.filter((at) => at < word),
  ];
  return declared === undefined ? { word, meaning, others } : { word, meaning: declared };
}
