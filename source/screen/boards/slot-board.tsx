import { Box } from 'ink';
import { type Slots, scoreOf } from '../../engine/board.ts';
import { toned } from '../../text/blocks.ts';
import { useRoom } from '../components/frame.tsx';
import { Gap, Lines } from '../components/lines.tsx';
import { TileRack } from '../components/tile-rack.tsx';
import { drawTiles, rowWidth, type Tile, tileSizes } from '../drawing/tiles.ts';
import { type BoardProps, entryHeight } from './board-props.ts';

const scoreWidth = 5;

/** The rack beside a staircase of slots, with the word being typed laid into its slot. */
export function SlotBoard({
  board,
  rack,
  body: { slots, total },
  typed,
  entry,
}: BoardProps<Slots>) {
  const room = useRoom(true);
  const perRow = Math.ceil(rack.length / slots.length);
  const longest = Math.max(...slots.map(({ length }) => length));
  const layouts = [tileSizes.large, tileSizes.normal, tileSizes.flat].map((size) => {
    const stairs = rowWidth(longest, size) + scoreWidth;
    return {
      size,
      stairs,
      width: rowWidth(perRow, size) + size.width + stairs + (size.height > 1 ? 2 : 0),
    };
  });
  const layout =
    layouts.find(
      ({ size, width }) =>
        width <= room.fullWidth && size.height * slots.length + entryHeight < room.height,
    ) ?? layouts[2];
  if (!layout) return null;
  const { size, stairs, width } = layout;

  const open = slots.filter((slot) => slot.open);
  const filling = open.find(({ length }) => length >= typed.length) ?? open.at(-1);
  const rows = slots.flatMap((slot) => {
    const word = slot.word ?? (slot === filling ? typed : '');
    const tiles = Array.from({ length: slot.length }, (_, place): Tile => {
      const letter = word[place] ?? '';
      if (slot.word) return { letter, look: 'placed' };
      return { letter, look: letter ? 'ready' : slot.open ? 'open' : 'empty' };
    });
    const score =
      word &&
      toned(
        slot.word ? 'good' : 'accent',
        ` ${slot.word ? ' ' : '+'}${scoreOf(word, board.points ?? {})}`,
      );
    return drawTiles(tiles, size).map((row, index) =>
      score && index === Math.floor(size.height / 2) ? [...row, score] : row,
    );
  });
  return (
    <>
      <Box width={width} justifyContent="space-between" flexShrink={0}>
        <TileRack rack={rack} board={board} typed={typed} size={size} perRow={perRow} />
        <Lines rows={rows} width={stairs} />
      </Box>
      <Gap />
      {entry(Math.max(width, Math.min(room.width, 60)), `Total ${total}`)}
    </>
  );
}
