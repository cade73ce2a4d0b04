import { clamp } from 'es-toolkit/math';
import stringWidth from 'string-width';
import type { Choice, MenuRow } from '../../menus/view.ts';
import { type Phrase, type Span, toned, toSpan } from '../../text/blocks.ts';
import { drawPicture } from './charts.ts';
import { drawBlocks } from './page-layout.ts';
import type { Room } from './room.ts';
import {
  beside,
  centredRows,
  choiceStrip,
  clip,
  fit,
  padRows,
  panel,
  spaces,
  widthOf,
} from './rows.ts';
import type { Row } from './theme.ts';

export type MenuState = {
  rows: readonly MenuRow[];
  /** The row and the choice that the cursor is on. */
  place: number;
  picked: number;
  /** Above the list: a word in tiles, then lines of text. */
  banner?: string;
  lines: Phrase[][];
  /** Below the list. */
  about: Span;
};

/** The list, with a picture of the chosen row beside it where there is room. */
export function drawMenu(
  { rows, place, picked, banner, lines, about }: MenuState,
  room: Room,
): Row[] {
  const isLarge = room.size === 'large';
  const hasPictures = room.size !== 'compact' && rows.some((row) => row.picture);
  const width = Math.min(room.width, isLarge ? (hasPictures ? 132 : 84) : hasPictures ? 86 : 68);
  const listWidth = !hasPictures
    ? width
    : isLarge
      ? Math.max(62, Math.floor(0.5 * width))
      : width - 21;
  const gap: Row[] = room.size === 'compact' ? [] : [[]];
  const tiles = banner && room.height - lines.length - 3 - rows.length > room.tileHeight;
  const head = [
    ...(tiles
      ? centredRows(drawPicture([{ word: banner }], width, room.tileHeight, room.theme), width)
      : []),
    ...(tiles && room.height - rows.length >= 11 ? gap : []),
    ...lines.flatMap((line) => centredRows([clip(line.map(toSpan), width)], width)),
    ...(isLarge && room.height < 36 ? [] : gap),
  ];
  const aboutHeight = isLarge ? 1 : 2;
  const border = isLarge ? 2 : 0;
  const listRoom = room.height - head.length - aboutHeight - border - (isLarge ? 0 : gap.length);
  const isAiry = 2 * rows.length - 1 <= listRoom;
  const top = clamp(place - Math.floor(listRoom / 2), 0, Math.max(0, rows.length - listRoom));
  const inner = listWidth - 2 * border;
  const labelWidth =
    Math.min(inner - 22, Math.max(0, ...rows.map(({ label }) => stringWidth(label)))) + 2;
  const list = rows
    .slice(top, top + listRoom)
    .flatMap((row, index) => [
      ...(isAiry && index > 0 ? [[]] : []),
      drawRow(row, top + index === place ? picked : undefined, labelWidth, inner),
    ]);

  const height = hasPictures
    ? Math.min(listRoom, Math.max(list.length + 2 * border, isLarge ? 20 : 9))
    : Math.min(listRoom, list.length + border);
  const framed = (body: Row[], across: number) =>
    isLarge ? panel('', padRows(body, height, true), across) : padRows(body, height);
  const pictureWidth = width - listWidth - 1;
  const pictureRoom = pictureWidth - 2 * border;
  const { picture = [], aside } = rows[place] ?? {};
  const drawn = padRows(
    centredRows(
      isLarge && aside
        ? drawBlocks(aside(), pictureRoom, room)
        : drawPicture(picture, pictureRoom, height, room.theme),
      pictureRoom,
    ),
    height,
    true,
  );
  const position = rows.length > listRoom ? `${place + 1} of ${rows.length} · ` : '';
  const margin = spaces(
    hasPictures || isLarge ? 0 : Math.floor((width - Math.max(48, ...list.map(widthOf))) / 2),
  );
  const left = framed(list, listWidth).map((row) => [
    margin,
    ...row,
    spaces(hasPictures ? listWidth - widthOf(row) : 0),
  ]);
  return [
    ...head,
    ...(hasPictures ? beside([left, framed(drawn, pictureWidth)], 1) : left),
    ...(isLarge ? [] : gap),
    ...fit(
      [{ ...about, text: position + about.text }],
      width - 2 - margin.text.length,
      aboutHeight,
    ).map((row) => [margin, spaces(2), ...row]),
  ].map((row) => [...row, spaces(width - widthOf(row))]);
}

export const usualOf = (choices: readonly Choice[]) =>
  Math.max(
    0,
    choices.findIndex((choice) => choice.isCurrent || choice.isUsual),
  );

function drawRow(
  { label, note, choices }: MenuRow,
  picked: number | undefined,
  labelWidth: number,
  width: number,
): Row {
  const isOn = picked !== undefined;
  const name = clip(
    [{ text: label, tone: isOn ? 'accent' : undefined, bold: isOn }],
    labelWidth - 1,
  );
  const setting = choices.findIndex((choice) => choice.isCurrent);
  const labels = choices.map(
    (choice) => (setting < 0 ? '' : choice.isCurrent ? '● ' : '  ') + choice.label,
  );
  const rest = choices[0]?.label
    ? choiceStrip(labels, picked ?? usualOf(choices), width - labelWidth - 2, isOn, setting)
    : [toned('muted', ` ${note ?? ''}`)];
  return clip(
    [toned('accent', isOn ? '› ' : '  '), ...name, spaces(labelWidth - widthOf(name)), ...rest],
    width,
  );
}
