import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit/math';
import { Random } from '../../source/engine/random.ts';
import { commonWords } from '../../source/games/precaution/legal-words.ts';
import { builtInLexicon as lexicon } from '../support/english.ts';
import type { Environment } from '../support/real-program.ts';
import { cpuTicks, freshSeed, median, ms, percentile, report, TimedTerminal } from './measure.ts';
import { launcher } from './package.ts';
import { chainOf, playerWith } from './setups.ts';

type Kind = 'A key' | 'A hint' | 'A review' | 'A first page';
/** A player thinks before a review, and looks at each new page before pressing on. */
type Press = { key: string; kind: Kind; isNewPage?: true };

const keys = (text: Iterable<string>) => [...text].map((key): Press => ({ key, kind: 'A key' }));
const playAgain: Press = { key: '\r', kind: 'A key', isNewPage: true };
const hint: Press = { key: '\t', kind: 'A hint' };
const [down, right, left] = ['\x1b[B', '\x1b[C', '\x1b[D'];
export const openRow = (row: number, choice = 0): Press[] => [
  ...keys([...Array<string>(row).fill(down), ...Array<string>(choice).fill(right)]),
  { key: '\r', kind: 'A first page', isNewPage: true },
];
const endWith = (word: string): Press[] => [
  ...keys(word),
  { key: '\r', kind: 'A review', isNewPage: true },
];
/** The first move over a review is the one that draws the rest of its words. */
const readOn = keys([down, down, right, left]);
const withHints = (words: string[]) =>
  words.flatMap((word, index) => [...(index % 5 === 0 ? [hint] : []), ...keys(`${word}\r`)]);

const precautionKeys = (source: string) => [...withHints(chainOf(30, source)), ...endWith('exit')];

export const precautionFromMenu = () => [...openRow(1), ...precautionKeys('precaution')];

/** Times each press to the end of its frame. */
export async function playThrough(args: string, presses: Press[], env: Environment, pause: number) {
  const terminal = new TimedTerminal([launcher, ...(args.match(/\S+/g) ?? [])], env, 200, 50);
  await terminal.untilShown(/Esc|Quit/);
  const times: { kind: Kind; time: number }[] = [];
  for (const [place, { key, kind }] of presses.entries()) {
    const isThinking = kind === 'A review' || place === 0 || presses[place - 1]?.isNewPage;
    await sleep(isThinking ? 20 * pause : pause);
    times.push({ kind, time: await terminal.pressForFrame(key) });
  }
  await terminal.close();
  return times;
}

/** Whole rounds of every game at 200x50, by a player who has played 1,000. */
export async function rounds(): Promise<void> {
  const env = playerWith(1000);
  const random = new Random(freshSeed());
  const longWords = lexicon.pool('common').filter(({ length }) => length > 11);
  const threeRounds = range(3).flatMap((round) => [
    ...(round > 0 ? [playAgain] : []),
    hint,
    ...keys('ate\x7f\x7f\x7f'),
    ...endWith('0'),
  ]);
  const times = [];
  const before = cpuTicks();
  for (const _ of range(10)) {
    const [source = '', short = ''] = ['sources', 'marathon'].map(
      (pool) => random.draw(lexicon.pool(pool)).next().value ?? '',
    );
    const long = random.draw(longWords).next().value ?? '';
    const found = [...random.draw(commonWords(short, lexicon))].slice(0, 30);
    const plays: [string, Press[]][] = [
      [`precaution --word ${source}`, [...precautionKeys(source), ...readOn]],
      [`precaution --word ${long}`, [...precautionKeys(long), ...readOn]],
      [`precaution --marathon --word ${short}`, [...withHints(found), ...endWith('exit')]],
      ['scramble', threeRounds],
      ['dabble', threeRounds],
      ['dabble --tabletop', threeRounds],
      // From the menu: classic Precaution, a rack, the courses, and each tab of the results.
      ['', precautionFromMenu()],
      ['', [...openRow(3), ...endWith('0')]],
      ['', openRow(5)],
      ['', [...openRow(6), ...keys(Array<string>(5).fill(right))]],
    ];
    for (const [args, presses] of plays) times.push(...(await playThrough(args, presses, env, 30)));
  }
  for (const kind of [undefined, 'A key', 'A hint', 'A review', 'A first page']) {
    const own = times.filter((one) => !kind || one.kind === kind).map(({ time }) => time);
    const late = own.filter((time) => time > 16).length;
    report(
      `${kind ?? 'Any press'} in whole rounds: median, and 99th percentile`,
      `${ms(median(own))} and ${ms(percentile(own, 0.99))}`,
      `${late} of ${own.length} took over 16 ms`,
    );
  }
  const { busy, stolen } = cpuTicks();
  const lost = (stolen - before.stolen) / (busy - before.busy);
  if (lost > 0) report('CPU time withheld by the host meanwhile', `${(100 * lost).toFixed(0)}%`);
}
