import { chunk } from 'es-toolkit/array';
import type { Board } from '../../engine/board.ts';
import { toned } from '../../text/blocks.ts';
import { drawTiles, type Tile, type TileSize } from '../drawing/tiles.ts';
import { Lines } from './lines.tsx';

type TileRackProps = {
  rack: string;
  board: Board;
  typed: string;
  size: TileSize;
  perRow: number;
  showsAids?: boolean;
};

/** The tiles, dimming as their letters are typed and leaving a hole when they are spent. */
export function TileRack({ rack, board, typed, size, perRow, showsAids }: TileRackProps) {
  let spent = board.spent ?? '';
  let unmatched = typed;
  let wanted = board.nextLetter;
  const tiles = [...rack].map((letter): Tile => {
    const left = showsAids ? board.aids?.wordsLeft[letter] : undefined;
    const caption =
      left === undefined ? undefined : toned(left === 0 ? 'bad' : 'muted', shortCount(left));
    const tile = { letter, points: board.points?.[letter], caption };
    if (spent.includes(letter)) {
      spent = spent.replace(letter, '');
      return { letter: '', look: 'empty' };
    }
    const isWanted = wanted === letter;
    if (isWanted) wanted = undefined;
    if (!unmatched.includes(letter)) return { ...tile, look: isWanted ? 'wanted' : 'ready' };
    unmatched = unmatched.replace(letter, '');
    return { ...tile, look: 'used' };
  });
  return <Lines rows={chunk(tiles, perRow).flatMap((row) => drawTiles(row, size))} />;
}

function shortCount(count: number): string {
  return count < 1000 ? String(count) : `${Math.floor(count / 1000)}k`;
}
