import { uniq } from 'es-toolkit/array';
import { memo } from 'react';
import type { Span } from '../../text/blocks.ts';
import { toned } from '../../text/blocks.ts';
import { plural } from '../../text/format.ts';
import { wordGrid } from '../../text/layout.ts';
import { normalise } from '../../words/letters.ts';
import { padRows, panel, panelMargin } from '../drawing/rows.ts';
import type { Row, Styled } from '../drawing/theme.ts';
import { Lines } from './lines.tsx';

/** Five across, with the letter that links each word to the next picked out. The newest is always in sight. */
function chainRows({ words, authors = [] }: Chain, width: number, height: number): Row[] {
  const tags = tagsOf(authors);
  const cells = words.map((word, index) => (tags[index] ? `${tags[index]}·${word}` : word));
  const linked = ({ text, word }: Span): Styled[] => {
    if (!word) return [{ text }];
    const start = text.indexOf('·') + 1;
    return [
      toned('muted', text.slice(0, start)),
      { text: text.slice(start, -1), bold: word === cells.at(-1) },
      { text: text.slice(-1), tone: 'accent', bold: true, underline: true },
    ];
  };
  return padRows(
    wordGrid({ words: cells }, width)
      .slice(-height)
      .map((row) => row.flatMap(linked)),
    height,
  );
}

/** Each author's initial; or, where two would be alike or one is no plain letter, the order in which they first played. */
function tagsOf(authors: readonly string[]): string[] {
  const names = uniq(authors);
  const initials = names.map((name) => normalise(name).charAt(0).toUpperCase());
  const areClear =
    uniq(initials).length === names.length && initials.every((initial) => /[A-Z]/.test(initial));
  return authors.map(
    (name) =>
      (areClear ? initials[names.indexOf(name)] : undefined) ?? String(names.indexOf(name) + 1),
  );
}

export type Chain = { words: readonly string[]; authors?: readonly string[] };

type WordGridProps = { chain: Chain; width: number; height: number; isPanel?: boolean };

export const WordGrid = memo(function WordGrid({ chain, width, height, isPanel }: WordGridProps) {
  const rows = isPanel
    ? panel(
        `${plural(chain.words.length, 'word')} found`,
        chainRows(chain, width - panelMargin, height - 2),
        width,
      )
    : chainRows(chain, width, height);
  return <Lines rows={rows} width={width} />;
});
