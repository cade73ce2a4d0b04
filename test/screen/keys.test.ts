import { WriteStream } from 'node:tty';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { colourDepth } from '../../source/screen/terminal/colour-depth.ts';
import { type Key, KeyDecoder } from '../../source/screen/terminal/keys.ts';
import { FakeClock } from '../support/clock.ts';
import { Computer, keys } from '../support/computer.tsx';
import { scratchFile } from '../support/scratch.ts';

const { left, right, home, end, up, down } = keys;
const paste = (text: string) => `\x1b[200~${text}\x1b[201~`;

test.each([
  ['both backspaces', 'tripxy\x7f\b', 'trip'],
  ['a backspace over an emoji', 'trip😀\x7f', 'trip'],
  ['arrows', `tip${left}${left}r${right}${right}${right}e`, 'tripe'],
  ['Home, Delete and End', `xrip${home}\x1b[3~t${end}e`, 'tripe'],
  ["other terminals' Home and End", 'ri\x1b[1~t\x1bOFp', 'trip'],
  ['Ctrl+A and Ctrl+E', 'ri\x01t\x05p', 'trip'],
  ['Ctrl+U', `xxip${left}${left}\x15tr`, 'trip'],
  ['Ctrl+K', `tripxx${left}${left}\x0b`, 'trip'],
  ['Ctrl+W', `${paste('trip xx')}\x17\x7f`, 'trip'],
  ['history', `zzz\ryyy\r${up}${up}${up}${down}`, 'yyy'],
  ['a paste, which holds no shortcut', paste('a?-b\x03\x1b[2Jc'), 'a?-bc'],
  ['control keys', 't\x00\x07\x0f\x11\x12\x13\x14\x16\x18\x19\x1c\x1d\x1e\x1frip', 'trip'],
  ['function and Alt keys', 't\x1bOP\x1b[15~\x1b[[A\x1b[2~\x1bx\x1b[Irip', 'trip'],
  ['Alt chords', `t\x1b${up}\x1b\x1bOA\x1b\r\x1bé\x1b\t\x1b😀rip`, 'trip'],
  ['mouse reports', 't\x1b[<0;10;12M\x1b[<0;10;12m\x1b[M abrip', 'trip'],
  ["a terminal's replies", 't\x1b]11;rgb:00/00/00\x07\x1bP>|xterm\x1b\\\x1b[?1;2crip', 'trip'],
])('the line handles %s', async (_, typed, line) => {
  const app = await new Computer().open('precaution --player Ada');
  expect(await app.press(`\r${typed}`)).toContain(`› ${line}  `);
});

test('keys are the same however their bytes are split', () => {
  const sequences = [
    'a',
    'é',
    `\x1b${up}`,
    '\x1bé',
    '\r\n',
    left,
    '\x1b[3~',
    '\x1bOH',
    '\x1b[1;5C',
    '\x1b[<0;1;1M',
    '\x1b[Mabc',
    paste('x y\r\n'),
    '\x1b]11;x\x1b\\',
  ];
  const decode = (chunks: string[], delay: number) => {
    const clock = new FakeClock();
    const decoded: Key[] = [];
    const decoder = new KeyDecoder(clock, (some) => decoded.push(...some));
    for (const chunk of chunks) {
      decoder.read(chunk);
      clock.advance(delay);
    }
    return decoded;
  };
  const property = fc.property(
    fc.array(fc.constantFrom(...sequences)),
    fc.integer({ min: 1, max: 5 }),
    fc.nat(59),
    (sent, size, delay) => {
      const chunks = sent.join('').match(new RegExp(`.{1,${size}}`, 'gs')) ?? [];
      expect(decode(chunks, delay)).toEqual(decode(sent, 0));
    },
  );
  fc.assert(property, { seed: 10, numRuns: 500 });
  expect(decode(['\x1b', '[A'], 200).map((key) => key.name)).toEqual(['escape', 'up']);
});

test('Esc twice is two keys, and Ctrl+C works straight after it', () => {
  const clock = new FakeClock();
  const names: string[] = [];
  const decoder = new KeyDecoder(clock, (some) => names.push(...some.map(({ name }) => name)));
  decoder.read('\x1b\x1b');
  clock.advance(60);
  decoder.read('\x1b\x03');
  expect(names).toEqual(['escape', 'escape', 'escape', 'interrupt']);
});

test.each([
  ['marked, and stalling', paste('z'.repeat(4100)), 600],
  ['unmarked', 'z'.repeat(4100), 20],
])('a paste over the limit, %s, leaves no letter behind', async (_, text, stall) => {
  const app = await new Computer().open('precaution --player Ada');
  await app.press('\rtr');
  for (const piece of text.match(/.{1,1024}/gs) ?? []) {
    await app.press(piece);
    await app.wait(stall);
  }
  await app.wait(200);
  expect(await app.press('ip')).toMatch(/› trip {2}.*was dropped/s);
});

test('a paste that never ends is played, and does not swallow later keys', async () => {
  const app = await new Computer().open('precaution --player Ada');
  await app.press('\r\x1b[200~trip\r');
  expect(await app.wait(3000)).toContain('1 word found');
  expect(await app.press('-')).toContain('Took back trip');
});

test('a doubled Enter does not skip a result', async () => {
  const app = await new Computer().open(
    `scramble --player Ada --words ${scratchFile('pirate\nswamp')}`,
  );
  await app.enter('', 'pirate');
  await app.wait(100);
  expect(await app.press('\r')).toContain('You won');
  await app.wait(350);
  expect(await app.press('\r')).toContain('Guess 1 of 3');
});

test('a Space typed as time runs out does not scroll the review', async () => {
  const app = await new Computer().open('precaution --player Ada');
  await app.press('\r');
  const review = await app.wait(240_000);
  expect(await app.press(' ', end)).toBe(review);
});

test.each([
  [{ TERM: 'alacritty' }, 'rich'],
  [{ TERM: 'foot' }, 'rich'],
  [{ TERM: 'wezterm' }, 'rich'],
  [{ TERM: 'xterm-kitty', CI: 'true' }, 'rich'],
  [{ TERM: 'unheard-of' }, 'basic'],
  [{ TERM: 'linux' }, 'basic'],
  [{ TERM: 'vt100' }, 'none'],
  [{ TERM: 'foot', NO_COLOR: '1' }, 'none'],
])('%j has %s colours', (environment, depth) => {
  expect(colourDepth(WriteStream.prototype, environment)).toBe(depth);
});
