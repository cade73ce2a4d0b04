import assert from 'node:assert';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import xterm from '@xterm/headless';
import { attempt } from 'es-toolkit/util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import quickAssert from '../../bin/stand-ins/assert.mts';
import Output from '../../bin/stand-ins/ink-output.mts';
import { Segmenter } from '../../bin/stand-ins/segmenter.mts';
import stringWidth from '../../bin/stand-ins/string-width.mts';
import realWidth from '../../node_modules/string-width/index.js';
import { pill } from '../../source/screen/drawing/rows.ts';
import { themeFor } from '../../source/screen/drawing/theme.ts';
import { Painter } from '../../source/screen/terminal/painter.ts';
import { isSimpleText } from '../../source/screen/terminal/simple-text.ts';
import { cellsOf } from '../support/cells.ts';
import { howMany } from '../support/scratch.ts';

const simpleCharacters = Array.from({ length: 0x3000 }, (_, code) =>
  String.fromCharCode(code),
).filter(isSimpleText);
const simple = fc.constantFrom(...simpleCharacters, ...'    aaaa');
const awkward = fc.oneof(
  { weight: 8, arbitrary: simple },
  { weight: 1, arbitrary: fc.constantFrom('李', 'e\u0301', '👍🏽', '\ufe0f', 'ế') },
);

const linesOf = (unit: fc.Arbitrary<string>) => {
  const span = fc.record({
    text: fc.string({ unit, maxLength: 6 }),
    tone: fc.constantFrom(undefined, 'accent', 'muted', 'good', 'strong'),
    inverse: fc.boolean(),
    underline: fc.boolean(),
    solid: fc.constantFrom(undefined, undefined, pill('').solid, pill('', 'ivory').solid),
  } as const);
  return fc
    .tuple(fc.constantFrom('rich', 'basic', 'none'), fc.array(span, { maxLength: 6 }))
    .map(([depth, row]) => themeFor('standard', depth, 'teal').paint(row));
};

test('each stand-in answers as its library does', () => {
  const check = (line: string) => {
    expect(stringWidth(line)).toBe(realWidth(line));
    expect([...new Segmenter().segment(line)]).toEqual([...new Intl.Segmenter().segment(line)]);
    expect(new Segmenter().segment(line).containing(1)).toEqual(
      new Intl.Segmenter().segment(line).containing(1),
    );
  };
  simpleCharacters.forEach(check);
  fc.assert(fc.property(linesOf(awkward), check), { seed: 11, numRuns: howMany(600, 2000) });
});

test('the stand-in for assert throws just when Node does', () => {
  const value = fc.constantFrom(undefined, 1, '1', 2).chain((one) => fc.constantFrom(one, [one]));
  const fields = fc.dictionary(fc.constantFrom('a', 'b'), value);
  const property = fc.property(fields, fields, (one, other) => {
    const passes = ({ deepEqual }: typeof quickAssert) => !attempt(() => deepEqual(one, other))[0];
    expect(passes(quickAssert)).toBe(passes(assert));
  });
  fc.assert(property, { seed: 17, numRuns: 300 });
});

test('the stand-in for Ink puts texts where Ink does, even over each other', () => {
  const text = fc.array(linesOf(fc.constantFrom(...'ab ─李')), { minLength: 1, maxLength: 2 });
  const write = fc.tuple(fc.nat(70), fc.nat(3), text);
  const property = fc.property(fc.array(write, { maxLength: 4 }), (writes) => {
    const output = new Output({ width: 150, height: 4 });
    for (const [x, y, lines] of writes) output.write(x, y, lines.join('\n'), { transformers: [] });
    expect(cellsOf(output.get().output)).toEqual(cellsOf(output.getFromInk().output));
  });
  fc.assert(property, { seed: 13, numRuns: 200 });
});

test('the Segmenter stand-in has every member of the real one, and keeps its settings', () => {
  const lacking = (real: object, ours: object) =>
    Object.getOwnPropertyNames(real).filter((name) => !(name in ours));
  const settings = ['en', { granularity: 'word' }] as const;
  const [real, ours] = [new Intl.Segmenter(...settings), new Segmenter(...settings)];
  expect([
    ...lacking(Intl.Segmenter, Segmenter),
    ...lacking(Intl.Segmenter.prototype, ours),
  ]).toEqual([]);
  expect([ours.resolvedOptions(), ...ours.segment('two words')]).toEqual([
    real.resolvedOptions(),
    ...real.segment('two words'),
  ]);
});

test('high contrast uses neither colour nor dimming, and still marks a selection', () => {
  const row = [
    { text: 'a', tone: 'muted' },
    { text: 'b', tone: 'accent', inverse: true },
  ] as const;
  expect(themeFor('contrast', 'rich', 'teal').paint(row)).toBe('a\x1b[7mb\x1b[27m');
});

test('painting only the changes leaves the same screen as painting it whole', async () => {
  const screenAfter = async (frames: string[]) => {
    const terminal = new xterm.Terminal({ cols: 36, rows: 3, allowProposedApi: true });
    const painter = new Painter();
    const bytes = frames.map((frame) => painter.paint(frame, 3)).join('');
    await new Promise<void>((done) => terminal.write(`\x1b[?7l${bytes}`, done));
    return Array.from({ length: 3 * 36 }, (_, index) => {
      const cell = terminal.buffer.active.getLine(Math.floor(index / 36))?.getCell(index % 36);
      return [
        cell?.getChars() || ' ',
        cell?.getFgColor(),
        cell?.getBgColor(),
        cell?.isBold(),
        cell?.isDim(),
        cell?.isInverse(),
      ].join();
    });
  };
  // So few pieces that frames often share one, in the same place or nearly. Ink nests styles so.
  const piece = fc.constantFrom('a', 'b', 'ab', '\x1b[1m', '\x1b[22m', '\x1b[7m', '\x1b[27m');
  const alike = fc
    .array(piece, { minLength: 4, maxLength: 9 })
    .map((pieces) => `${pieces.join('')}\x1b[22m\x1b[27m`);
  const tiles = fc
    .array(fc.constantFrom('a', 'b'), { minLength: 5 })
    .map((letters) => letters.map((letter) => `\x1b[7m${letter}\x1b[27m `).join(''));
  const line = fc.oneof(linesOf(fc.constantFrom(...'a ─')), linesOf(fc.constantFrom(...'a 李')));
  const frame = fc
    .oneof(fc.array(line, { maxLength: 3 }), fc.tuple(alike, tiles))
    .map((lines) => lines.join('\n'));
  const property = fc.asyncProperty(
    fc.array(frame, { minLength: 2, maxLength: 4 }),
    async (frames) => {
      expect(await screenAfter(frames)).toEqual(await screenAfter(frames.slice(-1)));
    },
  );
  await fc.assert(property, { seed: 12, numRuns: howMany(120, 300) });
});

test('a change to one tile of a row writes that tile alone', () => {
  const painter = new Painter();
  const rowOf = (...labels: string[]) =>
    themeFor('standard', 'rich', 'teal').paint(labels.flatMap((one) => [pill(one), { text: ' ' }]));
  painter.paint(rowOf('X', 'Y', 'Z'), 3);
  expect(painter.paint(rowOf('X', 'Q', 'Z'), 3).match(/[QXYZ]/g)).toEqual(['Q']);
});

test('a change to most rows in use writes them whole, however many are blank', () => {
  const rowsOf = (changed: number) =>
    Array.from({ length: 12 }, (_, row) => `same \x1b[1m${row < changed ? 'new' : 'old'}\x1b[22m`);
  const rewritten = (changed: number) => {
    const painter = new Painter();
    painter.paint(rowsOf(0).join('\n'), 50);
    return painter.paint(rowsOf(changed).join('\n'), 50).match(/same/g)?.length ?? 0;
  };
  expect([rewritten(9), rewritten(10)]).toEqual([0, 10]);
});

test('the painter lets go of the frames that it has painted', () => {
  setFlagsFromString('--expose-gc');
  const heldBytes = () => {
    runInNewContext('gc()');
    return process.memoryUsage().heapUsed;
  };
  const painter = new Painter();
  const frameOf = (count: number) => `${count}`.padEnd(100_000, 'x');
  const before = heldBytes();
  for (let count = 0; count < 300; count++) painter.paint(frameOf(count), 1);
  expect(heldBytes() - before).toBeLessThan(5e6);
  expect(painter.paint(frameOf(299), 1)).toBe('');
});
