import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawBlocks, drawPage } from '../../source/screen/drawing/page-layout.ts';
import { roomIn } from '../../source/screen/drawing/room.ts';
import { centredRows, widthOf } from '../../source/screen/drawing/rows.ts';
import { themeFor } from '../../source/screen/drawing/theme.ts';
import { type Block, heading, text } from '../../source/text/blocks.ts';
import { lineText } from '../../source/text/layout.ts';

const theme = themeFor('dark', 'rich', 'blue');

const manyWords = fc.integer({ min: 3, max: 30 }).chain((longest) =>
  fc.array(fc.stringMatching(new RegExp(`^[a-z]{2,${longest}}$`), { size: 'max' }), {
    minLength: 101,
    maxLength: 130,
  }),
);

function pageOf(words: string[], columns: number, rows: number) {
  const room = roomIn({ columns, rows }, 1, theme);
  const found = new Set(words.slice(3, 12));
  const blocks: Block[] = [
    heading('All'),
    { kind: 'words', words, found, rareFrom: 50 },
    heading('After'),
    text('The end.'),
  ];
  return { room, blocks, drawn: drawPage(blocks, room.width, room).map((row) => row()) };
}

test('a long grid that is drawn a row at a time looks as it would drawn whole', () => {
  const property = fc.property(manyWords, fc.integer({ min: 50, max: 110 }), (words, columns) => {
    const { room, blocks, drawn } = pageOf(words, columns, 24);
    const whole = centredRows(drawBlocks(blocks, room.width, room), room.width);
    const painted = (rows: typeof whole) => rows.map((row) => theme.paint(row).trimEnd());
    expect(painted(drawn)).toEqual(painted(whole));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('in a large window it has every word, in order, between the sides of its panel', () => {
  const property = fc.property(manyWords, fc.integer({ min: 112, max: 200 }), (words, columns) => {
    const { room, drawn } = pageOf(words, columns, 50);
    expect(drawn.flat().flatMap(({ word }) => word ?? [])).toEqual(words);
    expect([...new Set(drawn.map(widthOf))]).toEqual([room.width]);
    expect(drawn.map(lineText).filter((line) => !/^[╭│╰].*[╮│╯]$/.test(line))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
