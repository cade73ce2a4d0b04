import { clamp, range } from 'es-toolkit/math';
import stringWidth from 'string-width';
import { type Phrase, type Span, type Tone, toned } from '../../text/blocks.ts';
import { lineText, wrap } from '../../text/layout.ts';
import type { Material, Surface } from './palettes.ts';

/** A span as the screen draws it. One that is `solid` takes its two colours from a material. */
export type Styled = Span & {
  bold?: boolean;
  inverse?: boolean;
  underline?: boolean;
  solid?: { material: Material | 'accent'; front: Surface; back?: Surface };
  /** A line of block letters. */
  isBlock?: boolean;
};
export type Row = readonly Styled[];

export const spaces = (count: number): Styled => ({ text: ' '.repeat(Math.max(0, count)) });

export const widthOf = (row: Row) => stringWidth(lineText(row));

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

/** Cut or filled to `width`. */
export function toWidth(row: Row, width: number): Row {
  const spare = width - widthOf(row);
  if (spare >= 0) return [...row, spaces(spare)];
  const cut = clip(row, width);
  return [...cut, spaces(width - widthOf(cut))];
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
  const rows = padRows(lines, height);
  if (lines.length <= height) return rows;
  return rows.with(-1, clip([...(rows.at(-1) ?? []), spaces(width)], width));
}

export function beside(blocks: readonly (readonly Row[])[], gap: number): Row[] {
  if (blocks.length === 1) return blocks.flat();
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

/** A word on a solid ground; in inverse where there is no colour. */
export function pill(label: string, material: Material | 'accent' = 'accent'): Styled {
  const solid = { material, front: 'ink', back: 'face' } as const;
  return { text: ` ${label} `, bold: true, inverse: true, solid };
}

type StripLook = { isLit?: boolean; current?: number; pick?(label: string): Row };

/** Labels side by side with one picked out; only that one, between arrows, if all will not fit. */
export function choiceStrip(
  labels: readonly string[],
  picked: number,
  width: number,
  { isLit = true, current = -1, pick = (label) => [pill(label)] }: StripLook = {},
): Row {
  const cell = (label: string, index: number): Row =>
    index === picked && isLit
      ? pick(label)
      : [{ text: ` ${label} `, tone: isLit || index === current ? undefined : 'muted' }];
  const all = labels.flatMap(cell);
  if (widthOf(all) <= width) return all;
  return [toned('muted', ' ‹'), ...cell(labels[picked] ?? '', picked), toned('muted', '› ')];
}

/** Rows in the middle of `width`, moved as one so that they stay lined up. */
export function centredRows(rows: readonly Row[], width: number): Row[] {
  const margin = spaces(Math.floor((width - Math.max(0, ...rows.map(widthOf))) / 2));
  return rows.map((row) => [margin, ...row]);
}

/** Exactly `height` rows, with the spare ones below, or shared above and below. */
export function padRows(rows: readonly Row[], height: number, isCentred = false): Row[] {
  const above = isCentred ? Math.max(0, Math.floor((height - rows.length) / 2)) : 0;
  return range(Math.max(0, height)).map((index) => rows[index - above] ?? []);
}

/** A border and a margin take this many columns of a panel, and the border two rows. */
export const panelMargin = 4;

export function panel(title: string, rows: Row[], width: number, height = rows.length + 2): Row[] {
  const inner = width - panelMargin;
  const line = (text: string) => toned('faint', text);
  const name = title ? clip([toned('strong', ` ${title.replace(/:$/, '')} `)], inner) : [];
  return [
    [line('╭─'), ...name, line(`${'─'.repeat(width - 3 - widthOf(name))}╮`)],
    ...padRows(rows, height - 2).map((row) => [line('│ '), ...toWidth(row, inner), line(' │')]),
    [line(`╰${'─'.repeat(width - 2)}╯`)],
  ];
}

/** A line on each side of `row`, out to `width`. */
export function ruled(row: Row, width: number, tone: Tone = 'faint', line = '─'): Row {
  const spare = Math.max(0, width - widthOf(row));
  const side = (length: number) => toned(tone, line.repeat(length));
  return [side(Math.floor(spare / 2)), ...row, side(Math.ceil(spare / 2))];
}

/** A bar that is `share` full. */
export function gauge(share: number, width: number, tone: Tone): Row {
  const filled = clamp(Math.ceil(share * width), 0, width);
  return [toned(tone, '━'.repeat(filled)), toned('faint', '─'.repeat(width - filled))];
}
