import { Box } from 'ink';
import type { ReactNode } from 'react';
import { toned } from '../../text/blocks.ts';
import { wrap } from '../../text/layout.ts';
import { useScreen } from '../context.ts';
import { fit, spaces, spread, widthOf } from '../drawing/rows.ts';
import type { Row } from '../drawing/theme.ts';
import { Lines } from './lines.tsx';

/** A key and what it does. Where the footer is short of room, the `spare` ones go first. */
export type Hint = { key: string; does: string; spare?: boolean };

type FrameProps = {
  title: string;
  status?: string;
  /** The second row; a plain rule by default. */
  bar?: ReactNode;
  hints: readonly Hint[];
  /** A board gives a notice one row, so that it never moves. */
  isBoard?: boolean;
  children: ReactNode;
};

/** The room inside a frame. `width` is a comfortable measure for text, not the whole window. */
export function useRoom(isBoard = false) {
  const { columns, rows, notice } = useScreen();
  const noticeRows =
    isBoard || !notice ? 1 : Math.min(rows < 20 ? 2 : 4, wrap([`! ${notice}`], columns - 2).length);
  const height = rows - 3 - noticeRows;
  const width = Math.min(columns - (columns < 60 ? 2 : 4), columns < 120 ? 76 : 96);
  return { width, height, fullWidth: columns - 2, noticeRows };
}

export function Frame({ title, status, bar, hints, isBoard, children }: FrameProps) {
  const { columns, rows, session, isActive, notice } = useScreen();
  const { height, fullWidth, noticeRows } = useRoom(isBoard);
  if (!isActive) return null;
  const name: Row = [toned(title ? 'muted' : 'strong', 'wordtui')];
  const place: Row = title
    ? [toned('muted', ' › '), { text: title, tone: 'accent', bold: true }]
    : [];
  const who = toned('muted', status ?? session.player.name);
  const warning = fit(notice ? [toned('warn', `! ${notice}`)] : [], fullWidth, noticeRows);
  return (
    <Box flexDirection="column" width={columns} height={rows} paddingX={1}>
      <Lines rows={[spread([...name, ...place], [who], fullWidth)]} />
      {bar ?? <Rule />}
      <Box flexDirection="column" height={height} justifyContent="center" alignItems="center">
        {children}
      </Box>
      <Lines rows={[...warning, footer(hints, fullWidth)]} />
    </Box>
  );
}

export function Rule() {
  return <Lines rows={[[toned('muted', '─'.repeat(useRoom().fullWidth))]]} />;
}

function footer(hints: readonly Hint[], width: number, gap = 3): Row {
  const row = hints.flatMap(({ key, does }, index) => [
    spaces(index === 0 ? 0 : gap),
    toned('strong', key),
    toned('muted', ` ${does}`),
  ]);
  if (widthOf(row) <= width) return row;
  if (gap > 2) return footer(hints, width, 2);
  return footer(
    hints.toSpliced(
      hints.findIndex((hint) => hint.spare),
      1,
    ),
    width,
    gap,
  );
}
