import { ansiCodesToString, styledCharsFromTokens, tokenize } from '@alcalzone/ansi-tokenize';
import { memoize } from 'es-toolkit/function';
import { range } from 'es-toolkit/math';
import { isSimpleText, styleCodes } from './simple-text.ts';

const beginUpdate = '\x1b[?2026h';
const endUpdate = '\x1b[?2026l';
const eraseToEnd = '\x1b[K';
const reset = '\x1b[0m';

const moveTo = (row: number, column: number) => `\x1b[${row + 1};${column + 1}H`;

/** Turns whole frames into the few bytes that change the screen from one to the next. */
export class Painter {
  #shown: readonly (string | undefined)[] = [];

  /** After a resize or a suspend, nothing is known about what the screen shows. */
  forget(): void {
    this.#shown = [];
  }

  paint(frame: string, height: number): string {
    const lines = frame.split('\n');
    const rows = Array.from({ length: height }, (_, row) => lines[row] ?? '');
    const changed = range(height).filter((row) => rows[row] !== this.#shown[row]);
    // On a new page few cells stay, and looking for them would cost more than it saves.
    const before = changed.length > 0.75 * height ? [] : this.#shown;
    const changes = changed.map((row) => changeRow(row, before[row], rows[row] ?? '')).join('');
    this.#shown = rows;
    return changes && beginUpdate + changes + endUpdate;
  }
}

function changeRow(row: number, before: string | undefined, after: string): string {
  // Erasing first, because after a character in the last column it would erase that character.
  if (before === undefined || !isSimpleText(before + after)) {
    return moveTo(row, 0) + eraseToEnd + after;
  }
  const [old, fresh] = [cellsOf(before), cellsOf(after)];
  const isSame = (column: number) =>
    old.text[column] === fresh.text[column] && old.pens[column] === fresh.pens[column];

  let bytes = '';
  for (let start = 0; start < fresh.text.length; start++) {
    if (isSame(start)) continue;
    let end = start + 1;
    // Moving the cursor costs about as much as rewriting eight cells.
    for (let column = end; column < Math.min(fresh.text.length, end + 8); column++) {
      if (!isSame(column)) end = column + 1;
    }
    bytes += moveTo(row, start) + written(fresh, start, end);
    start = end;
  }
  const isShorter = old.text.length > fresh.text.length;
  return isShorter ? bytes + moveTo(row, fresh.text.length) + eraseToEnd : bytes;
}

/** A line's characters, and for each the codes that give it its style. */
type Cells = { text: string; pens: string[] };

/** The few codes that have the effect of all of `codes`. */
const penOf = memoize((codes: string) =>
  ansiCodesToString(styledCharsFromTokens(tokenize(`${codes}x`))[0]?.styles ?? []),
);

function cellsOf(line: string): Cells {
  const cells: Cells = { text: '', pens: [] };
  let pen = '';
  for (const piece of line.split(styleCodes)) {
    if (piece.startsWith('\x1b')) pen = penOf(pen + piece);
    else cells.text += piece;
    while (cells.pens.length < cells.text.length) cells.pens.push(pen);
  }
  return cells;
}

function written({ text, pens }: Cells, start: number, end: number): string {
  let [bytes, current] = ['', ''];
  for (let column = start; column < end; column++) {
    const pen = pens[column] ?? '';
    bytes += (pen === current ? '' : (current && reset) + pen) + text[column];
    current = pen;
  }
  return bytes + (current && reset);
}
