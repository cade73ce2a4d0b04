import { memo } from 'react';
import type { Span } from '../../text/blocks.ts';
import { plural } from '../../text/format.ts';
import { wordGrid } from '../../text/layout.ts';
import { padRows, panel, panelMargin } from '../drawing/rows.ts';
import type { Row, Styled } from '../drawing/theme.ts';
import { Lines } from './lines.tsx';

/** Five across, with the letter that links each word to the next picked out. The newest is always in sight. */
function chainRows(words: readonly string[], width: number, height: number): Row[] {
  const linked = ({ text, word }: Span): Styled[] =>
    word
      ? [
          { text: text.slice(0, -1), bold: word === words.at(-1) },
          { text: text.slice(-1), tone: 'accent', bold: true, underline: true },
        ]
      : [{ text }];
  return padRows(
    wordGrid({ words }, width)
      .slice(-height)
      .map((row) => row.flatMap(linked)),
    height,
  );
}

type WordGridProps = { words: readonly string[]; width: number; height: number; isPanel?: boolean };

export const WordGrid = memo(function WordGrid({ words, width, height, isPanel }: WordGridProps) {
  const rows = isPanel
    ? panel(
        `${plural(words.length, 'word')} found`,
        chainRows(words, width - panelMargin, height - 2),
        width,
      )
    : chainRows(words, width, height);
  return <Lines rows={rows} width={width} />;
});
