import type { WordGrid as Grid } from '../../engine/board.ts';
import { toned } from '../../text/blocks.ts';
import { plural } from '../../text/format.ts';
import { useRoom } from '../components/frame.tsx';
import { Gap, Lines } from '../components/lines.tsx';
import { TileRack } from '../components/tile-rack.tsx';
import { WordGrid } from '../components/word-grid.tsx';
import { spread } from '../drawing/rows.ts';
import { rowWidth, tileSizes } from '../drawing/tiles.ts';
import { type BoardProps, entryHeight } from './board-props.ts';

const tallestGrid = 20;

/** A rack above, and the words found growing below. */
export function GridBoard({ board, rack, body, typed, showsAids, entry }: BoardProps<Grid>) {
  const room = useRoom(true);
  const aids = showsAids ? board.aids : undefined;
  const gap = room.height >= 18 ? 1 : 0;
  const rackRoom = room.height >= 30 ? 12 : room.height >= 18 ? 8 : 6;

  const { large, normal, narrow, flat } = tileSizes;
  const layouts = [...(room.height >= 30 ? [large] : []), normal, narrow, flat].map((size) => {
    const rows = Math.ceil(rowWidth(rack.length, size) / room.fullWidth);
    const perRow = Math.ceil(rack.length / rows);
    return { size, rows, perRow, height: rows * (size.height + (aids ? 1 : 0)) };
  });
  const fitting = layouts.filter(
    ({ size, perRow, height }) => height <= rackRoom && rowWidth(perRow, size) <= room.fullWidth,
  );
  const { size, perRow, height } = fitting.find(({ rows }) => rows === 1) ??
    fitting[0] ?? { size: flat, perRow: 10, height: rackRoom };

  const width = Math.min(room.width, Math.max(70, rowWidth(perRow, size)));
  const gridHeight = Math.min(tallestGrid, room.height - height - entryHeight - 1 - 3 * gap);
  const found = toned('strong', `${plural(body.words.length, 'word')} found:`);
  const left = aids && board.nextLetter ? aids.wordsLeft[board.nextLetter] : undefined;
  const aside =
    aids && (left === undefined ? 'numbers: words left' : `${plural(left, 'word')} left`);
  return (
    <>
      <Gap rows={gap} />
      <TileRack
        rack={rack}
        board={board}
        typed={typed}
        size={size}
        perRow={perRow}
        showsAids={showsAids}
      />
      <Gap rows={gap} />
      {entry(width, aside)}
      <Gap rows={gap} />
      <Lines rows={[spread([found], [toned('accent', aids?.rank ?? '')], width)]} />
      <WordGrid words={body.words} width={width} height={gridHeight} />
    </>
  );
}
