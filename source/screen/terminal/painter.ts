import { ansiCodesToString, styledCharsFromTokens, tokenize } from '@alcalzone/ansi-tokenize';
import { memoize, once } from 'es-toolkit/function';
import { range } from 'es-toolkit/math';
import { isSimpleText, styleCodes } from './simple-text.ts';

const beginUpdate = '\x1b[?2026h';
const endUpdate = '\x1b[?2026l';
const eraseToEnd = '\x1b[K';
const reset = '\x1b[0m';

/** A line of the largest tiles. A change to no more rows than this is never a new page. */
const fewRows = 8;

const moveTo = (row: number, column: number) => `\x1b[${row + 1};${column + 1}H`;

/** A stretch of a row in one style. `pen` is the codes that give it. */
type Run = { column: number; text: string; pen: string };

/** `runs` are worked out when first needed, and are null where the columns cannot be counted. */
type Line = { text: string; runs(): Run[] | null };

/** Made out here, since within `paint` it would hold the frame before, and that one all the rest. */
const lineOf = (text: string): Line => ({ text, runs: once(() => runsOf(text)) });

/** Turns whole frames into the few bytes that change the screen from one to the next. */
export class Painter {
  #shown: readonly Line[] = [];

  paint(frame: string, height: number): string {
    const texts = frame.split('\n');
    const shown = this.#shown;
    const lineAt = (row: number, text = '') =>
      shown[row]?.text === text ? shown[row] : lineOf(text);
    const lines = range(height).map((row) => lineAt(row, texts[row]));
    const changed = [...lines.entries()].filter(([row, line]) => line !== shown[row]);
    const inUse = lines.filter(({ text }, row) => text || shown[row]?.text).length;
    // On a new page little stays, and looking for it would cost more than it saves.
    const before = changed.length > Math.max(fewRows, 0.75 * inUse) ? [] : shown;
    const changes = changed.map(([row, line]) => changeRow(row, before[row], line)).join('');
    this.#shown = lines;
    return changes && beginUpdate + changes + endUpdate;
  }
}

function changeRow(row: number, before: Line | undefined, after: Line): string {
  const old = before?.runs();
  const fresh = old && after.runs();
  // Erasing first, because after a character in the last column it would erase that character.
  if (!old || !fresh) return moveTo(row, 0) + eraseToEnd + after.text;

  let bytes = '';
  let cursor = -1;
  let place = 0;
  for (const run of fresh) {
    while (place < old.length - 1 && endOf(old[place]) <= run.column) place++;
    const { column, text, pen } = old[place] ?? {};
    if (column === run.column && text === run.text && pen === run.pen) continue;
    if (cursor !== run.column) bytes += moveTo(row, run.column);
    bytes += run.pen ? run.pen + run.text + reset : run.text;
    cursor = endOf(run);
  }
  const end = endOf(fresh.at(-1));
  return endOf(old.at(-1)) > end ? bytes + moveTo(row, end) + eraseToEnd : bytes;
}

const endOf = (run: Run | undefined) => (run ? run.column + run.text.length : 0);

/** The few codes that have the effect of `pen` and then `codes`. */
const penAfter = memoize((pen: string) =>
  memoize((codes: string) =>
    ansiCodesToString(styledCharsFromTokens(tokenize(`${pen}${codes}x`))[0]?.styles ?? []),
  ),
);

function runsOf(line: string): Run[] | null {
  const runs: Run[] = [];
  let pen = '';
  let all = '';
  line.split(styleCodes).forEach((text, place) => {
    if (place % 2 === 1) pen = penAfter(pen)(text);
    else if (text) {
      runs.push({ column: all.length, text, pen });
      all += text;
    }
  });
  return isSimpleText(all) ? runs : null;
}
