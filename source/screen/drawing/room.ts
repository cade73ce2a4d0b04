import type { Size } from '../terminal/terminal.ts';
import type { Theme } from './theme.ts';

/** The space inside a frame, and which of the three designs suits it. */
export type Room = {
  width: number;
  height: number;
  size: 'compact' | 'standard' | 'large';
  /** The height of the tiles that head a page. */
  tileHeight: number;
  theme: Theme;
};

function designFor({ columns, rows }: Size, theme: Theme): Room['size'] {
  if (columns >= 112 && rows >= 36 && !theme.isPlain) return 'large';
  return columns >= 72 && rows >= 22 ? 'standard' : 'compact';
}

export function roomIn({ columns, rows }: Size, noticeRows: number, theme: Theme): Room {
  const size = designFor({ columns, rows }, theme);
  const width = {
    compact: Math.min(columns - 2, 76),
    standard: Math.min(columns - 4, 96),
    large: Math.min(columns - 4, 180),
  }[size];
  const tileHeight = { compact: 2, standard: 3, large: rows >= 46 ? 8 : 5 }[size];
  return { width, height: rows - 3 - noticeRows, size, tileHeight, theme };
}
