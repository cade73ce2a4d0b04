import { range } from 'es-toolkit/math';
import { Box } from 'ink';
import { memo } from 'react';
import type { Guesses } from '../../engine/board.ts';
import { type Block, sectionsOf, toned } from '../../text/blocks.ts';
import { plural } from '../../text/format.ts';
import { useRoom } from '../components/frame.tsx';
import { Gap, Lines } from '../components/lines.tsx';
import { TileRack, typedTiles } from '../components/tile-rack.tsx';
import { drawBlocks } from '../drawing/page-layout.ts';
import type { Room } from '../drawing/room.ts';
import { centredRows, fit, panel, panelMargin } from '../drawing/rows.ts';
import { fitTiles, rowWidth } from '../drawing/tile-sizes.ts';
import { drawTiles, type Tile } from '../drawing/tiles.ts';
import { type BoardProps, entryHeight } from './board-props.ts';

const labelWidth = 10;
const narrowestPanel = 34;

/** The jumbled tiles, then a row for every guess, with the letters found so far carried down. */
export function GuessBoard({
  board,
  body,
  rack,
  typed,
  entry,
  notes,
}: BoardProps<Guesses> & { notes(): Block[] }) {
  const room = useRoom(true);
  const { guesses, length, worth } = body;
  const clueHeight = board.clue ? 2 : 1;
  const gap = Number(room.size !== 'compact');
  const size = fitTiles(
    length,
    room.width,
    (room.height - entryHeight - clueHeight - gap) / (worth.length + 1),
    rack,
  );
  const tilesWidth = rowWidth(length, size);
  const hasLabels = tilesWidth + labelWidth <= room.width;
  const margin = tilesWidth + 2 * labelWidth <= room.width ? labelWidth : 0;
  const width = Math.min(room.width, Math.max(60, tilesWidth + margin + labelWidth));
  const side = room.size === 'large' ? Math.min(56, room.width - width - 2) : 0;

  const found = (place: number) =>
    guesses.map(({ mask }) => mask[place]).find((letter) => letter !== '_');
  const laid = typedTiles(typed, rack);
  const rows = worth.flatMap((points, row) => {
    const guess = guesses[row];
    const isNow = row === guesses.length;
    const tiles = range(length).map((place): Tile => {
      if (guess)
        return {
          letter: guess.tiles[place] ?? '',
          look: guess.mask[place] === '_' ? 'used' : 'right',
        };
      const letter = found(place);
      return (
        (isNow && laid[place]) || {
          letter: letter ?? '',
          look: letter ? 'found' : isNow ? 'open' : 'empty',
        }
      );
    });
    const label = {
      text: `  ${plural(points, 'point')}`,
      tone: isNow ? 'accent' : 'faint',
      bold: isNow,
    } as const;
    const marked = tiles.map((tile, place) => ({ ...tile, markBefore: body.marks[place] }));
    return drawTiles(marked, size, room.theme).map((line, index) =>
      hasLabels && index === Math.floor((size.height - 1) / 2) ? [...line, label] : line,
    );
  });
  const toGo = length - typed.length;
  const height = rows.length + size.height + clueHeight + gap + entryHeight;
  return (
    <Box columnGap={2} flexShrink={0} alignItems="center">
      <Box flexDirection="column" alignItems="center" width={width}>
        <Box
          flexDirection="column"
          marginLeft={margin}
          width={tilesWidth + (hasLabels ? labelWidth : 0)}
        >
          <TileRack rack={rack} board={board} typed={typed} size={size} perRow={length} />
        </Box>
        <Lines
          rows={fit([toned('accent', board.clue ?? '')], width, clueHeight).flatMap((row) =>
            centredRows([row], width),
          )}
          width={width}
        />
        <Box marginLeft={margin}>
          <Lines rows={rows} width={tilesWidth + (hasLabels ? labelWidth : 0)} />
        </Box>
        <Gap rows={gap} />
        {entry(width, typed && toGo > 0 ? plural(toGo, 'more letter') : '')}
      </Box>
      {side >= narrowestPanel && (
        <RecordPanels notes={notes} room={room} width={side} height={height} />
      )}
    </Box>
  );
}

type PanelsProps = { notes(): Block[]; room: Room; width: number; height: number };

/** In a large window: a panel for each heading of the notes. */
const RecordPanels = memo(function RecordPanels({ notes, room, width, height }: PanelsProps) {
  const [, ...sections] = sectionsOf(notes());
  let left = height;
  const rows = sections.flatMap(({ title = '', blocks }, index) => {
    const body = drawBlocks(blocks, width - panelMargin, room);
    const own = index === sections.length - 1 ? left : body.length + 2;
    left -= own;
    return panel(title, body, width, own);
  });
  return <Lines rows={rows} width={width} />;
});
