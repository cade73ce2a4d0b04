import { Box, Transform } from 'ink';
import { memo } from 'react';
import type { Accent } from '../../engine/game.ts';
import { useScreen } from '../context.ts';
import type { Row } from '../drawing/theme.ts';
import { withoutStyles } from '../terminal/simple-text.ts';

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
  return <Painted text={rows.map(paint).join('\n')} width={width} height={rows.length} />;
}

/** Ink rescans all text with escapes in it on every frame, so the styles go on after its layout. */
const Painted = memo(function Painted(props: { text: string; width?: number; height: number }) {
  const styled = props.text.split('\n');
  return (
    <Box width={props.width} height={props.height} flexShrink={0}>
      <Transform transform={(_, index) => styled[index] ?? ''}>
        {withoutStyles(props.text)}
      </Transform>
    </Box>
  );
});

export function Gap({ rows = 1 }: { rows?: number }) {
  return <Box height={rows} flexShrink={0} />;
}
