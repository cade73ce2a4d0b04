import { Box, Transform } from 'ink';
import { memo } from 'react';
import stringWidth from 'string-width';
import type { Accent } from '../../engine/game.ts';
import { useScreen } from '../context.ts';
import type { Row } from '../drawing/theme.ts';

/** Rows that are already laid out. */
export function Lines({
  rows,
  width,
  accent,
}: {
  rows: readonly Row[];
  width?: number;
  accent?: Accent;
}) {
  const { theme } = useScreen();
  const { paint } = accent ? theme.withAccent(accent) : theme;
  return rows.length > 0 && <Painted text={rows.map(paint).join('\n')} width={width} />;
}

/** Ink rescans its text on every frame and remembers each for ever, so it lays out only a blank of the same size. */
const Painted = memo(function Painted({ text, width }: { text: string; width?: number }) {
  const lines = text.split('\n');
  const blank = '.'.repeat(Math.max(...lines.map((line) => stringWidth(line))));
  return (
    <Box width={width} height={lines.length} flexShrink={0}>
      <Transform transform={(_, index) => lines[index] ?? ''}>
        {blank + '\n'.repeat(lines.length - 1)}
      </Transform>
    </Box>
  );
});

export function Gap({ rows = 1 }: { rows?: number }) {
  return <Box height={rows} flexShrink={0} />;
}
