import { uniq } from 'es-toolkit/array';
import { range, sum } from 'es-toolkit/math';
import { describe, expect, test } from 'vitest';
import { scramble } from '../../source/games/scramble/index.ts';
import { spokenText } from '../../source/plain/format.ts';
import { blockRows, blockText } from '../../source/screen/drawing/font.ts';
import { materials } from '../../source/screen/drawing/palettes.ts';
import { themeFor } from '../../source/screen/drawing/theme.ts';
import { drawTiles, tileSizes } from '../../source/screen/drawing/tiles.ts';
import { Computer, keys } from '../support/computer.tsx';
import { builtInLexicon } from '../support/english.ts';
import { deals } from '../support/rounds.ts';
import { scratchFile } from '../support/scratch.ts';

/** A round on the screen in colour, past its instructions. */
async function playing(args: string, computer = new Computer(), columns = 80, rows = 24) {
  const app = await computer.open(`${args} --player guest`, { columns, rows }, 'rich');
  if (app.text().includes('How to play')) await app.press('\r');
  return app;
}

const shining = `48;5;${materials.rich.shine.face}m`;

test('the ink of every tile has a contrast of 4.5 or more', () => {
  // xterm's own sixteen, then the cube and the greys.
  const sixteen =
    '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff'.split(
      ' ',
    );
  const channels = (colour: number): number[] => {
    if (colour < 16)
      return (sixteen[colour]?.match(/../g) ?? []).map((hex) => Number.parseInt(hex, 16));
    if (colour >= 232) return Array(3).fill(8 + 10 * (colour - 232));
    return [36, 6, 1]
      .map((step) => Math.floor((colour - 16) / step) % 6)
      .map((level) => level && 55 + 40 * level);
  };
  const linear = (value: number) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4;
  const light = (colour: number) =>
    0.05 +
    sum(
      channels(colour).map(
        (value, index) => linear(value) * ([0.2126, 0.7152, 0.0722][index] ?? 0),
      ),
    );
  const contrasts = Object.values(materials)
    .flatMap(Object.values)
    .map(({ face, ink }) => Math.max(light(face) / light(ink), light(ink) / light(face)));
  expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
});

test.each(['standard', 'large', 'small'] as const)(
  '%s tiles that mean different things differ in more than colour',
  (size) => {
    for (const depth of ['rich', 'none'] as const) {
      const theme = themeFor('standard', depth, 'teal');
      const drawn = (['ready', 'required', 'right', 'wrong', 'used'] as const).map((look) =>
        drawTiles([{ letter: 'q', look }], tileSizes[size], theme)
          .map(spokenText)
          .join(),
      );
      expect(uniq(drawn)).toEqual(drawn);
    }
  },
);

test('every letter and digit has a block form of its own', () => {
  const forms = [...'abcdefghijklmnopqrstuvwxyz0123456789'].map((character) =>
    blockText(character, 1).join(),
  );
  expect([uniq(forms).length, blockText('t', 1)]).toEqual([36, ['▀▀█▀▀', '  █  ', '  ▀  ']]);
});

test('the full cells of a block letter are spaces in inverse, which leave no seams', () => {
  const theme = themeFor('standard', 'rich', 'teal');
  const [, tile = []] = drawTiles([{ letter: 't', look: 'ready' }], tileSizes.large, theme);
  const [digit = []] = blockRows('1', 1);
  expect(theme.paint(tile)).toContain('▀▀\x1b[7m \x1b[27m▀▀');
  expect(theme.paint(digit)).toBe('▄\x1b[7m \x1b[27m ');
});

test('the clock changes colour at 30 seconds and again at 10', async () => {
  const app = await playing('precaution');
  const looks = [];
  for (const seconds of [209, 1, 19, 1]) {
    await app.wait(seconds * 1000);
    looks.push(app.frame().split('\n')[1]?.split(/ \d:/)[0]);
  }
  expect([looks[1] === looks[2], uniq(looks).length]).toEqual([true, 3]);
});

test.each([
  [50, 16],
  [80, 24],
  [120, 36],
])('at %ix%i nothing moves as a word is typed or refused', async (columns, rows) => {
  for (const game of ['precaution', 'scramble', 'dabble']) {
    const app = await playing(game, new Computer(), columns, rows);
    const places = [];
    for (const key of ['', ...'qzzzzzzzzzzz\r\t']) {
      const lines = (await app.press(key)).split('\n');
      const top = lines.findIndex((line, row) => row > 1 && line !== '');
      places.push([top, lines.findIndex((line) => line.includes('› '))].join());
    }
    expect(uniq(places)).toHaveLength(1);
  }
});

describe('a flourish', () => {
  const winning = `scramble --words ${scratchFile('pirate\nswamp')}`;

  test('greets a win, is over within 600 ms, and leaves no timer behind', async () => {
    const computer = new Computer();
    const app = await playing(winning, computer);
    await app.enter('pirate');
    const lit = [];
    for (const _ of range(15)) {
      await app.wait(40);
      lit.push(app.frame().includes(shining));
    }
    expect([lit[1], lit.at(-1), computer.clock.timers]).toEqual([true, false, 0]);
  });

  test('greets a new rank without eating a key', async () => {
    const app = await playing('precaution');
    await app.enter('catnip', 'print', 'tear', 'rain', 'notice');
    await app.wait(40);
    expect(app.frame()).not.toContain(shining);
    expect(await app.enter('eruption')).toContain('Fair');
    await app.wait(40);
    expect([await app.press('no'), app.frame()]).toEqual([
      expect.stringContaining('› no'),
      expect.stringContaining(shining),
    ]);
  });

  test('can be turned off', async () => {
    const computer = new Computer();
    computer.player('guest').update((own) => ({ ...own, settings: { flourishes: 'off' } }));
    const app = await playing(winning, computer);
    await app.enter('pirate');
    await app.wait(40);
    expect(app.frame()).not.toContain(shining);
  });
});

test('missed words come familiar first, can be filtered and sorted, and the letters played again', async () => {
  const computer = new Computer();
  const app = await playing('precaution --word education', computer);
  await app.enter('note', 'exit');
  const top = (frame: string) => /─\n +› (\w+)/.exec(frame)?.[1] ?? '';
  expect(builtInLexicon.familiarity(top(await app.press('w')))).toBeGreaterThan(6);
  expect([top(await app.press('du\t')).length, top(await app.press('\t'))]).toEqual([3, 'duan']);
  await app.press('\r', keys.escape);
  expect(await app.press('a')).toMatch(/replay.*0 words found/s);
  expect(computer.player('guest').records.book()).toMatchObject([{ word: 'duan' }]);
});

test('share text has a square for each guess', async () => {
  const app = await playing('scramble --seed a');
  const { answer = '' } = deals(scramble, {}, 'a/scramble', 1)[0] ?? {};
  await app.enter([...answer].sort().join(''), answer);
  expect((await app.quit()).out).toMatch(
    /^wordtui Scramble \(Normal\) · 70\/100\n[⬜🟧🟨]🟩 2 points · 2nd guess\nwordtui challenge \w+\n$/u,
  );
});

test.each(['', 'precaution', 'scramble', 'dabble', 'precaution --marathon'])(
  'with plain characters, %j is all ASCII in a large window',
  async (args) => {
    const computer = new Computer();
    computer.player('Ada').update((own) => ({ ...own, settings: { characters: 'plain' } }));
    const app = await computer.open(`${args} --player Ada`, { columns: 200, rows: 50 }, 'rich');
    const frames = [
      app.text(),
      await app.press('\r', 'ea'),
      await app.press('\x15', '0\r', 'exit\r'),
    ];
    expect(frames.join('').replace(/[ -~\n]/g, '')).toBe('');
  },
);

test.each(['standard', 'large', 'huge'] as const)('%s tiles in a column do not touch', (size) => {
  const tile = drawTiles(
    [{ letter: 'e', look: 'ready' }],
    tileSizes[size],
    themeFor('standard', 'rich', 'teal'),
  );
  const halfEmpty = [tile[0], tile.at(-1)].filter((row) => row?.every(({ solid }) => !solid?.back));
  expect(halfEmpty).toHaveLength(1);
});

test("a newcomer's large menu names each round of the set, and says how it works", async () => {
  const app = await new Computer().open('--player Ada', { columns: 200, rows: 50 });
  expect(app.text()).toMatch(
    /Precaution +next.*Scramble +easy.*Scramble +hard.*How it works.*No clock/s,
  );
});
