import { Box, Text } from 'ink';
import { memo } from 'react';
import { useScreen } from '../context.ts';
import type { Row } from '../theme.ts';

/** Rows that are already laid out. */
export function Lines({ rows, width }: { rows: readonly Row[]; width?: number }) {
  const { paint } = useScreen();
  return <Painted text={rows.map(paint).join('\n')} width={width} height={rows.length} />;
}

const Painted = memo(function Painted(props: { text: string; width?: number; height: number }) {
  return (
    <Box width={props.width} height={props.height} flexShrink={0}>
      <Text>{props.text}</Text>
    </Box>
  );
});

export function Gap({ rows = 1 }: { rows?: number }) {
  return <Box height={rows} flexShrink={0} />;
}
