import { clamp, range } from 'es-toolkit/math';
import { type Tone, toned } from '../../text/blocks.ts';
import { capitals } from '../../words/letters.ts';
import { blockText, hasGlyphs, pixelsOf } from './font.ts';
import type { Material, Surface } from './palettes.ts';
import type { Room } from './room.ts';
import { centred, type Row, type Styled, spaces } from './rows.ts';
import type { Theme } from './theme.ts';

export type TileLook = keyof typeof looks;

export type Tile = {
  letter: string;
  look: TileLook;
  points?: number;
  isShining?: boolean;
  /** An apostrophe or a hyphen, written in the gap before it. */
  markBefore?: string;
};

type Look = { material?: Material | 'accent'; tone: Tone; border: string; mark?: string };

// Looks differ in shape, mark or case as well as in colour. One with no material is a tile's place.
const looks = {
  ready: { material: 'ivory', tone: 'accent', border: '╭─╮│╰╯' },
  typed: { material: 'accent', tone: 'accent', border: '┏━┓┃┗┛' },
  required: { material: 'accent', tone: 'accent', border: '┏━┓┃┗┛', mark: '•' },
  right: { material: 'good', tone: 'good', border: '╔═╗║╚╝', mark: '✓' },
  placed: { material: 'good', tone: 'good', border: '╔═╗║╚╝' },
  wrong: { material: 'bad', tone: 'bad', border: '┏━┓┃┗┛', mark: '✗' },
  used: { tone: 'muted', border: '╭─╮│╰╯' },
  found: { tone: 'good', border: '╭─╮│╰╯' },
  open: { tone: 'accent', border: '╭─╮│╰╯' },
  empty: { tone: 'faint', border: '╭─╮│╰╯' },
} satisfies Record<string, Look>;

/** `scale` is that of the block letter, on a tile large enough for one. */
export type TileSize = { width: number; height: number; gap: number; scale?: number };

/** The largest first. */
export const tileSizes = {
  huge: { width: 14, height: 8, gap: 2, scale: 2 },
  large: { width: 9, height: 5, gap: 1, scale: 1 },
  standard: { width: 5, height: 3, gap: 1 },
  small: { width: 3, height: 2, gap: 1 },
  flat: { width: 3, height: 1, gap: 1 },
  tiny: { width: 1, height: 1, gap: 1 },
  packed: { width: 1, height: 1, gap: 0 },
} satisfies Record<string, TileSize>;

export const rowWidth = (count: number, { width, gap }: TileSize) => count * (width + gap) - gap;

/**
 * The largest tiles of which `across` fit in the room, none taller than `height`.
 * Where the block font lacks one of `letters`, all are in the terminal's own font, so that they match.
 */
export function fitTiles(room: Room, across: number, height: number, letters: string): TileSize {
  const fits = (size: TileSize) =>
    rowWidth(across, size) <= room.width &&
    size.height <= height &&
    (!size.scale || (hasGlyphs(letters) && !room.theme.isPlain));
  return Object.values(tileSizes).find(fits) ?? tileSizes.packed;
}

const drawn = new Map<string, Row[]>();

const middleRow = ({ height }: TileSize) => Math.floor((height - 1) / 2);

/** Tiles side by side, as rows of text, with any `label` after them. */
export function drawTiles(tiles: Tile[], size: TileSize, theme: Theme, label?: Styled): Row[] {
  const { hasColour } = theme;
  const gapBefore = ({ markBefore }: Tile, row: number): Styled =>
    markBefore && size.gap > 0 && row === middleRow(size)
      ? toned('strong', (markBefore === ' ' ? '│' : markBefore).padEnd(size.gap))
      : spaces(size.gap);
  const lines = range(size.height).map((): Styled[] => []);
  for (const [place, tile] of tiles.entries()) {
    const { letter, look, points, isShining } = tile;
    const key = [letter, look, points, isShining, size.width, size.height, hasColour].join();
    const rows = drawn.get(key) ?? drawTile(tile, size, hasColour);
    drawn.set(key, rows);
    for (const [row, line] of lines.entries()) {
      if (place > 0) line.push(gapBefore(tile, row));
      line.push(...(rows[row] ?? []));
    }
  }
  if (label) lines[middleRow(size)]?.push(label);
  return lines;
}

/** With the light of a flourish on those that it is passing. `wave` runs from 0 to 1. */
export function shine(tiles: Tile[], wave: number | undefined): Tile[] {
  if (wave === undefined) return tiles;
  return tiles.map((tile, place) => ({
    ...tile,
    isShining: Math.abs(wave * (tiles.length + 1) - place - 1) < 1,
  }));
}

function drawTile(tile: Tile, size: TileSize, hasColour: boolean): Row[] {
  const { material }: Look = looks[tile.look];
  if (!material || !hasColour)
    return size.height < 3 ? bracketed(tile, size) : outlined(tile, size, hasColour);
  const of = (text: string, front: Surface, back?: Surface): Styled => ({
    text,
    bold: front === 'ink' && /[^ ▀▄█]/.test(text),
    solid: { material: tile.isShining ? 'shine' : material, front, back },
  });
  const { width, height, scale } = size;
  // Tiles in a column need half a row between them. Only a standard tile has it at the top.
  const base = height !== 3 ? of('▀'.repeat(width), 'edge') : of('▀'.repeat(width), 'face', 'edge');
  if (!scale) {
    const face = [of(faceOf(tile, width), 'ink', 'face')];
    return height === 3
      ? [[of('▄'.repeat(width), 'face')], face, [base]]
      : [face, [base]].slice(0, height);
  }
  const lines = blockFace(tile, size).slice(0, -1);
  return [...lines.map((line) => [{ ...of(line, 'ink', 'face'), isBlock: true }]), [base]];
}

/** One line: the letter in the middle, and after it its points or its mark. */
function faceOf({ letter, look, points }: Tile, width: number): string {
  const subscript = [...String(points ?? '')].map((digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]).join('');
  const { mark }: Look = looks[look];
  const face = (capitals(letter) || ' ') + (mark ?? subscript);
  const margin = clamp(width - (points === undefined ? face.length : 3), 0, (width - 1) / 2);
  return (' '.repeat(margin) + face).padEnd(width).slice(0, width);
}

/** Every line of a large tile: a block letter, with its mark and its points in the top corners. */
function blockFace({ letter, look, points }: Tile, size: TileSize): string[] {
  const { width, height, scale = 1 } = size;
  const glyph = pixelsOf(letter, 1).length > 0 ? blockText(letter, scale) : ['', letter];
  const lines = range(height).map((row) => centred(glyph[row - 1] ?? '', width));
  const { mark = '' }: Look = looks[look];
  const corner = String(points ?? '');
  return lines.with(0, mark.padEnd(width - corner.length) + corner);
}

function outlined(tile: Tile, size: TileSize, hasColour: boolean): Row[] {
  const { letter, look, points = '', isShining } = tile;
  const { material, tone, border, mark }: Look = looks[look];
  // Without colour an outline is a tile, so a place for one keeps only its corners.
  const isBare = !material && !hasColour;
  const [topLeft, edge = '', topRight, side = '', bottomLeft, bottomRight] = isBare
    ? '╭ ╮ ╰╯'
    : border;
  const inner = size.width - 2;
  const frame = (text: string) => toned(look === 'used' || look === 'found' ? 'faint' : tone, text);
  const isCapital = material || look === 'found';
  const isBlock = size.scale && (isCapital || (look === 'used' && hasColour));
  const small = isCapital ? capitals(letter) : letter || (look === 'open' && isBare ? '_' : '');
  const face = isBlock
    ? blockFace({ letter, look }, size)
        .slice(1, -1)
        .map((line) => line.slice(1, -1))
    : range(size.height - 2).map((row) =>
        centred(row === Math.floor((size.height - 3) / 2) ? small : '', inner),
      );
  const isLit = look === 'required' || look === 'right' || look === 'wrong' || isShining;
  const style = material ? { bold: true } : { tone };
  const corner = material ? String(points) : '';
  return [
    [frame(topLeft + (mark ?? edge) + edge.repeat(inner - 1) + topRight)],
    // An empty place is one span a row, since a large board has hundreds of such rows.
    ...face.map((text) =>
      text.trim() || isLit
        ? [frame(side), { text, ...style, inverse: isLit && !isBlock }, frame(side)]
        : [frame(side + text + side)],
    ),
    [frame(bottomLeft + edge.repeat(inner - corner.length) + corner + bottomRight)],
  ];
}

/** A tile too small for an outline. */
function bracketed(tile: Tile, { width, height }: TileSize): Row[] {
  const { letter, look, points } = tile;
  const { material, tone }: Look = looks[look];
  const isPlain = look === 'ready' && !tile.isShining;
  const face =
    isPlain && width > 1 && points === undefined ? `[${capitals(letter)}]` : faceOf(tile, width);
  const shown = look === 'found' ? capitals(letter) : letter || (look === 'open' ? '_' : '·');
  const span = material
    ? { text: face, bold: true, inverse: !isPlain }
    : { text: centred(shown, width), tone };
  return [[span], [spaces(width)]].slice(0, height);
}
