import stringWidth from 'string-width';
import type { Phrase } from '../../text/blocks.ts';
import { wrap } from '../../text/layout.ts';
import type { Row, Styled } from './theme.ts';

export const spaces = (count: number): Styled => ({ text: ' '.repeat(Math.max(0, count)) });

export const widthOf = (row: Row) => row.reduce((sum, span) => sum + stringWidth(span.text), 0);

/** Cut to `width`, ending in an ellipsis where anything was lost. */
export function clip(row: Row, width: number): Row {
  if (widthOf(row) <= width) return row;
  let room = width - 1;
  const kept = row.map((span) => {
    const characters = [...span.text].filter((character) => {
      room -= stringWidth(character);
      return room >= 0;
    });
    return { ...span, text: characters.join('') };
  });
  return [...kept, { text: '…', tone: row.at(-1)?.tone }];
}

/** `left` and `right` at the two ends of a row. The right is cut first. */
export function spread(left: Row, right: Row, width: number): Row {
  const room = width - widthOf(left) - 2;
  const end = room > 3 ? clip(right, room) : [];
  return [...clip(left, width), spaces(width - widthOf(left) - widthOf(end)), ...end];
}

/** Wrapped into exactly `height` rows, so that what is below never moves. */
export function fit(phrases: readonly Phrase[], width: number, height: number): Row[] {
  const lines = wrap(phrases, width);
  const rows: Row[] = Array.from({ length: height }, (_, index) => lines[index] ?? []);
  if (lines.length <= height) return rows;
  return rows.with(-1, clip([...(rows.at(-1) ?? []), spaces(width)], width));
}

export function beside(blocks: readonly (readonly Row[])[], gap: number): Row[] {
  const widths = blocks.map((rows) => Math.max(...rows.map(widthOf)));
  return Array.from({ length: Math.max(...blocks.map((rows) => rows.length)) }, (_, index) =>
    blocks.flatMap((rows, column) => {
      const row = rows[index] ?? [];
      return column === blocks.length - 1
        ? row
        : [...row, spaces((widths[column] ?? 0) - widthOf(row) + gap)];
    }),
  );
}

export function centred(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

/** Labels side by side with one picked out; only that one, between arrows, if all will not fit. */
export function choiceStrip(
  labels: readonly string[],
  picked: number,
  width: number,
  isLit = true,
): Row {
  const cell = (label: string, index: number): Styled =>
    index === picked && isLit
      ? { text: ` ${label} `, tone: 'accent', bold: true, inverse: true }
      : { text: ` ${label} `, tone: isLit ? undefined : 'muted' };
  const all = labels.map(cell);
  if (widthOf(all) <= width) return all;
  return [
    { text: ' ‹', tone: 'muted' },
    cell(labels[picked] ?? '', picked),
    { text: '› ', tone: 'muted' },
  ];
}
