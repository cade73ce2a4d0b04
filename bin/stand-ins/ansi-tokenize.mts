import * as real from '@alcalzone/ansi-tokenize';
import { isSimpleText, styleCodes } from '../../source/screen/terminal/simple-text.ts';

// For each frame, Ink makes several objects for every cell and compares styles cell by cell.
// These ask the real library once for each change of style, and share the cells that are alike.

/** Ink only ever passes the tokens on to `styledCharsFromTokens`, so the line itself will do. */
export const tokenize = (line: string) => line;

/** A set of styles, with the cells and the other sets that have been reached from it. */
type Pen = { styles: real.AnsiCode[]; cells: Map<string, real.StyledChar>; next: Map<string, Pen> };

const pens = new Map<string, Pen>();

function penFor(codes: string): Pen {
  const styles = real.styledCharsFromTokens(real.tokenize(`${codes}x`))[0]?.styles ?? [];
  const name = real.ansiCodesToString(styles);
  const pen = pens.get(name) ?? { styles, cells: new Map(), next: new Map() };
  pens.set(name, pen);
  return pen;
}

const plainPen = penFor('');

/** Most lines of a frame were in the one before. */
const recent = new Map<string, real.StyledChar[]>();
const linesRemembered = 500;

export function styledCharsFromTokens(line: string): real.StyledChar[] {
  if (recent.size > linesRemembered) recent.clear();
  const cells = recent.get(line) ?? cellsOf(line);
  recent.set(line, cells);
  return cells;
}

function cellsOf(line: string): real.StyledChar[] {
  if (!isSimpleText(line)) return real.styledCharsFromTokens(real.tokenize(line));
  const cells: real.StyledChar[] = [];
  let pen = plainPen;
  for (const piece of line.split(styleCodes)) {
    if (piece.startsWith('\x1b')) {
      if (!pen.next.has(piece))
        pen.next.set(piece, penFor(real.ansiCodesToString(pen.styles) + piece));
      pen = pen.next.get(piece) ?? pen;
      continue;
    }
    for (const value of piece) {
      const cell = pen.cells.get(value) ?? {
        type: 'char',
        value,
        fullWidth: false,
        styles: pen.styles,
      };
      pen.cells.set(value, cell);
      cells.push(cell);
    }
  }
  return cells;
}

const changes = new WeakMap<real.AnsiCode[], WeakMap<real.AnsiCode[], string>>();

function change(from: real.AnsiCode[], to: real.AnsiCode[]): string {
  const known = changes.get(from) ?? new WeakMap();
  const codes = known.get(to) ?? real.ansiCodesToString(real.diffAnsiCodes(from, to));
  changes.set(from, known.set(to, codes));
  return codes;
}

export function styledCharsToString(cells: real.StyledChar[]): string {
  let text = '';
  let current = plainPen.styles;
  for (const cell of cells) {
    const styles = cell.styles.length === 0 ? plainPen.styles : cell.styles;
    text += styles === current ? cell.value : change(current, styles) + cell.value;
    current = styles;
  }
  return text + change(current, plainPen.styles);
}
