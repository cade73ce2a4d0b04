import { memo } from 'react';
import { wordGrid } from '../../text/layout.ts';
import type { Row } from '../drawing/theme.ts';
import { Lines } from './lines.tsx';

type WordGridProps = { words: readonly string[]; width: number; height: number };

/** Five across. When the words outgrow the room, the oldest rows go, so the newest is in sight. */
export const WordGrid = memo(function WordGrid({ words, width, height }: WordGridProps) {
  const newest = words.at(-1);
  const visible = wordGrid({ words }, width)
    .slice(-height)
    .map(
      (row): Row =>
        row.map((span) => (span.word === newest ? { ...span, tone: 'accent', bold: true } : span)),
    );
  return (
    <Lines
      width={width}
      rows={Array.from({ length: height }, (_, index) => visible[index] ?? [])}
    />
  );
});
