import type { Tone } from '../../text/blocks.ts';
import { centred, spaces } from './rows.ts';
import type { Row, Styled } from './theme.ts';

export type TileLook = 'ready' | 'wanted' | 'right' | 'placed' | 'used' | 'open' | 'empty';

export type Tile = {
  letter: string;
  look: TileLook;
  /** Points, in the corner. */
  points?: number;
  /** Written under the tile. */
  caption?: Styled;
};

export type TileSize = { width: number; height: number; gap: number };

export const tileSizes = {
  large: { width: 9, height: 5, gap: 1 },
  normal: { width: 5, height: 3, gap: 1 },
  narrow: { width: 3, height: 3, gap: 1 },
  flat: { width: 3, height: 1, gap: 1 },
  tiny: { width: 1, height: 1, gap: 1 },
  packed: { width: 1, height: 1, gap: 0 },
} satisfies Record<string, TileSize>;

export const rowWidth = (count: number, { width, gap }: TileSize) => count * (width + gap) - gap;

// Looks differ in border and in case as well as in colour.
const looks: Record<TileLook, { border: string; tone: Tone; isFaded?: boolean; isLit?: boolean }> =
  {
    ready: { border: '╭─╮│╰╯', tone: 'accent' },
    wanted: { border: '┏━┓┃┗┛', tone: 'accent', isLit: true },
    right: { border: '┏━┓┃┗┛', tone: 'good', isLit: true },
    placed: { border: '┏━┓┃┗┛', tone: 'accent' },
    used: { border: '╭─╮│╰╯', tone: 'muted', isFaded: true },
    open: { border: '╭─╮│╰╯', tone: 'accent', isFaded: true },
    empty: { border: '╭─╮│╰╯', tone: 'muted', isFaded: true },
  };

/** Tiles side by side, as rows of text. */
export function drawTiles(tiles: readonly Tile[], size: TileSize): Row[] {
  const drawn = tiles.map((tile) => [
    ...(size.height === 1 ? [flatTile(tile, size)] : boxedTile(tile, size)),
    ...(tile.caption ? [[{ ...tile.caption, text: centred(tile.caption.text, size.width) }]] : []),
  ]);
  return (drawn[0] ?? []).map((_, index) =>
    drawn.flatMap((rows, place) => [spaces(place === 0 ? 0 : size.gap), ...(rows[index] ?? [])]),
  );
}

function face({ letter, look }: Tile, text: (letter: string) => string): Styled {
  const { tone, isFaded, isLit } = looks[look];
  if (isFaded) return { text: text(letter), tone };
  return {
    text: text(letter.toUpperCase()),
    tone: isLit ? tone : undefined,
    bold: true,
    inverse: isLit,
  };
}

function flatTile(tile: Tile, { width }: TileSize): Row {
  const marked = { ...tile, letter: tile.letter || (tile.look === 'open' ? '_' : '·') };
  if (tile.points === undefined) return [face(marked, (letter) => centred(letter, width))];
  return [
    face(marked, (letter) => letter),
    { text: String(tile.points).padEnd(width - 1), tone: 'muted' },
  ];
}

function boxedTile(tile: Tile, { width, height }: TileSize): Row[] {
  const { border, tone } = looks[tile.look];
  const [topLeft, edge = '', topRight, side = '', bottomLeft, bottomRight = ''] = border;
  const points = String(tile.points ?? '');
  const inner = width - 2;
  const line = (text: string): Styled => ({ text, tone });
  const margin = spaces(Math.max(0, inner - 3) / 2);
  const letter = face(tile, (text) => centred(text, Math.min(3, inner)));
  const filler = Array.from({ length: (height - 3) / 2 }, () => [
    line(side + ' '.repeat(inner) + side),
  ]);
  return [
    [line(topLeft + edge.repeat(inner) + topRight)],
    ...filler,
    [line(side), margin, letter, margin, line(side)],
    ...filler,
    [
      line(bottomLeft + edge.repeat(inner - points.length)),
      { text: points, tone: looks[tile.look].isFaded ? tone : undefined },
      line(bottomRight),
    ],
  ];
}
