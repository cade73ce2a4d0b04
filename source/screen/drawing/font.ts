import { chunk } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import type { Tone } from '../../text/blocks.ts';
import type { Row } from './rows.ts';

const letters = [
  '.###. ####. .#### ####. ##### ##### .#### #...# .###. ..### #...# #.... #...#',
  '#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ...#. #..#. #.... ##.##',
  '##### ####. #.... #...# ####. ####. #..## ##### ..#.. ...#. ###.. #.... #.#.#',
  '#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #..#. #..#. #.... #...#',
  '#...# ####. .#### ####. ##### #.... .###. #...# .###. .##.. #...# ##### #...#',
  '#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####',
  '##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.',
  '#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..',
  '#..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...',
  '#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####',
];

const digits = [
  '### .#. ### ### #.# ### ### ### ### ### .',
  '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #',
  '#.# .#. ### .## ### ### ### ..# ### ### .',
  '#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #',
  '### ### ### ### ..# ### ### ..# ### ### .',
];

const sheets: [string, string[]][] = [
  ['abcdefghijklm', letters.slice(0, 5)],
  ['nopqrstuvwxyz', letters.slice(5)],
  ['0123456789:', digits],
  ['ñ', ['.###.', '.....', '##..#', '#.#.#', '#..##']],
];

export const hasGlyphs = (text: string) => /^[a-zñ0-9: ]*$/.test(text);

/** Rows of pixels, `#` for ink, five tall at a scale of 1. None for a character that the font lacks. */
export function pixelsOf(character: string, scale: number): string[] {
  const [names = '', sheet = []] =
    sheets.find(([all]) => character !== '' && all.includes(character)) ?? [];
  return sheet.flatMap((line) => {
    const row = line.split(' ')[names.indexOf(character)] ?? '';
    return Array<string>(scale).fill(row.replace(/./g, (pixel) => pixel.repeat(scale)));
  });
}

/** Text in block characters. A cell of the terminal holds two pixels, one above the other. */
export function blockText(text: string, scale: number): string[] {
  const glyphs = [...text].map((character) => pixelsOf(character, scale));
  const rows = range(5 * scale).map((row) =>
    glyphs.map((glyph) => glyph[row] ?? '').join('.'.repeat(scale)),
  );
  return chunk(rows, 2).map(([upper = '', lower = '']) =>
    [...upper]
      .map((pixel, column) => ' ▀▄█'[Number(pixel === '#') + 2 * Number(lower[column] === '#')])
      .join(''),
  );
}

export function blockRows(text: string, scale: number, tone?: Tone): Row[] {
  return blockText(text, scale).map((line) => [{ text: line, tone, isBlock: true }]);
}
