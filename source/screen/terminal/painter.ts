import {
  type StyledChar,
  styledCharsFromTokens,
  styledCharsToString,
  tokenize,
} from '@alcalzone/ansi-tokenize';
import { isSimpleText } from './simple-text.ts';

const beginUpdate = '\x1b[?2026h';
const endUpdate = '\x1b[?2026l';
const eraseToEnd = '\x1b[K';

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
    const changes = rows.map((line, row) => changeRow(row, this.#shown[row], line)).join('');
    this.#shown = rows;
    return changes && beginUpdate + changes + endUpdate;
  }
}

function changeRow(row: number, before: string | undefined, after: string): string {
  if (before === after) return '';
  // Erasing first, because after a character in the last column it would erase that character.
  if (before === undefined || !isSimpleText(before + after)) {
    return moveTo(row, 0) + eraseToEnd + after;
  }
  const old = styledCharsFromTokens(tokenize(before));
  const fresh = styledCharsFromTokens(tokenize(after));
  const isSame = (column: number) => looksAlike(old[column], fresh[column]);

  let bytes = '';
  for (let start = 0; start < fresh.length; start++) {
    if (isSame(start)) continue;
    let end = start + 1;
    // Moving the cursor costs about as much as rewriting eight cells.
    for (let column = end; column < Math.min(fresh.length, end + 8); column++) {
      if (!isSame(column)) end = column + 1;
    }
    bytes += moveTo(row, start) + styledCharsToString(fresh.slice(start, end));
    start = end;
  }
  return old.length > fresh.length ? bytes + moveTo(row, fresh.length) + eraseToEnd : bytes;
}

function looksAlike(one: StyledChar | undefined, other: StyledChar | undefined): boolean {
  const codesOf = (cell?: StyledChar) => cell?.styles.map((style) => style.code).join('');
  return one === other || (one?.value === other?.value && codesOf(one) === codesOf(other));
}
