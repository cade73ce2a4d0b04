import type { Guesses } from '../../engine/board.ts';
import { useRoom } from '../components/frame.tsx';
import { Gap, Lines } from '../components/lines.tsx';
import { TileRack } from '../components/tile-rack.tsx';
import { drawTiles, rowWidth, type Tile, tileSizes } from '../drawing/tiles.ts';
import { type BoardProps, entryHeight } from './board-props.ts';

/** The jumbled tiles, then a row for each guess with the right places lit. */
export function GuessBoard({ board, rack, body, typed, entry }: BoardProps<Guesses>) {
  const room = useRoom(true);
  const spare = room.height - entryHeight - 2;
  const narrowEnough = Object.values(tileSizes).filter(
    (size) => rowWidth(body.length, size) <= room.fullWidth,
  );
  const guessSize =
    narrowEnough.find(({ height }) => height * (body.chances + 1) <= spare) ?? tileSizes.packed;
  // In a short window the rack keeps its boxes after the guesses have lost theirs.
  const rackSize = narrowEnough.find(({ width }) => width === guessSize.width) ?? guessSize;

  const rows = Array.from({ length: body.chances }, (_, row) => {
    const guess = body.guesses[row];
    const tiles = Array.from({ length: body.length }, (_, place): Tile => {
      if (guess)
        return {
          letter: guess.word[place] ?? '',
          look: guess.mask[place] === '_' ? 'used' : 'right',
        };
      if (row > body.guesses.length) return { letter: '', look: 'empty' };
      return { letter: typed[place] ?? '', look: typed[place] ? 'ready' : 'open' };
    });
    return drawTiles(tiles, guessSize);
  });
  return (
    <>
      <TileRack rack={rack} board={board} typed={typed} size={rackSize} perRow={body.length} />
      <Gap />
      <Lines rows={rows.flat()} />
      <Gap />
      {entry(Math.min(room.width, Math.max(56, rowWidth(body.length, rackSize))))}
    </>
  );
}
