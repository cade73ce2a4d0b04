import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { launcher } from '../support/real-program.ts';
import {
  freshSeed,
  median,
  medians,
  ms,
  percentile,
  printTable,
  runNode,
  TimedTerminal,
  times,
  timeToShow,
} from './measure.ts';
import { chainOf, compile, returningPlayer } from './setups.ts';

export async function starting(): Promise<void> {
  const baseline = await compile('menu.tsx');
  const cases: [string, string][] = [
    ['', 'Quit'],
    ['precaution', 'words found'],
    ['precaution --random', 'words found'],
    ['scramble', 'Guess 1'],
    ['dabble', 'Make a word'],
    ['dabble --tabletop', 'Make a word'],
    ['daily', 'words found'],
  ];
  const [slow, ...ours] = await medians(
    11,
    () => timeToShow([baseline], returningPlayer().env, 'Quit'),
    ...cases.map(
      ([args, text]) =>
        () =>
          timeToShow([launcher, ...args.split(' ').filter(Boolean)], returningPlayer().env, text),
    ),
  );
  const cold = { ...returningPlayer().env, XDG_CACHE_HOME: returningPlayer().player.folder };
  const first = await timeToShow([launcher], cold, 'Quit');
  printTable(
    `Start to the first frame (baseline ${ms(slow)})`,
    ['Command', 'Time', 'Faster by'],
    [
      ...cases.map(([args], index) => [
        `\`${`wordtui ${args}`.trim()}\``,
        ms(ours[index]),
        times(slow, ours[index]),
      ]),
      ['The first start after installing', ms(first), times(slow, first)],
    ],
  );
}

/** Types `word` a key at a time, each as soon as the last is on the screen. */
export async function typeWord(terminal: TimedTerminal, word: string, count: number, pause = 0) {
  const letters: number[] = [];
  for (const [index, letter] of [...word].entries()) {
    letters.push(await terminal.press(letter, `› ${word.slice(0, index + 1)}`));
    if (pause > 0) await sleep(pause);
  }
  return {
    letters,
    enter: await terminal.press('\r', ` ${count} word${count === 1 ? '' : 's'} found`),
  };
}

export async function typing(): Promise<void> {
  const baseline = await compile('board.tsx');
  const words = chainOf(200);
  const play = async (args: string[], columns: number, rows: number) => {
    const { env } = returningPlayer();
    runNode([launcher, 'precaution', '--time', '600'], env, `${words.slice(0, 100).join('\n')}\n`);
    const terminal = new TimedTerminal(args, { ...env, NODE_ENV: 'production' }, columns, rows);
    await terminal.untilShown('100 words found');
    const typed = [];
    const start = terminal.bytes.length;
    for (let index = 100; index < 200; index++)
      typed.push(await typeWord(terminal, words[index] ?? '', index + 1));
    const keys = typed.flatMap(({ letters, enter }) => [...letters, enter]);
    const keyBytes = Buffer.byteLength(terminal.bytes.slice(start)) / keys.length;
    await sleep(300);
    const idle = terminal.bytes.length;
    await sleep(5000);
    const tickBytes = Buffer.byteLength(terminal.bytes.slice(idle)) / 5;
    await terminal.close();
    return {
      key: median(keys),
      slowest: percentile(keys, 0.99),
      enter: median(typed.map(({ enter }) => enter)),
      keyBytes,
      tickBytes,
    };
  };
  const rows = [];
  for (const [columns, height] of [
    [80, 24],
    [200, 50],
  ] as const) {
    const [slow, ours] = [
      await play([baseline], columns, height),
      await play([launcher, 'resume'], columns, height),
    ];
    const bytes = (count: number) => `${Math.round(count)} B`;
    const row = (label: string, field: keyof typeof ours, format: (value: number) => string) => [
      `${columns}x${height}, ${label}`,
      format(ours[field]),
      format(slow[field]),
      times(slow[field], ours[field]),
    ];
    rows.push(
      row('median key', 'key', ms),
      row('median Enter, with its save', 'enter', ms),
      row('99th percentile of all keys', 'slowest', ms),
      row('written for a key', 'keyBytes', bytes),
      row('written for a clock tick', 'tickBytes', bytes),
    );
  }
  printTable(
    'Key to screen, with 100 to 200 words on the board',
    ['', 'wordtui', "Ink's renderer", 'Better by'],
    rows,
  );
}

export async function features(): Promise<void> {
  const steps: [string, string, string, string, string | RegExp][] = [
    ['Precaution: first word, with its meaning', 'precaution', 'trip', '\r', '1 word found'],
    ['Precaution: hint', 'precaution --random', '', '\t', 'Hint'],
    [
      'Precaution: review of 40 words',
      'precaution',
      `${chainOf(40).join('\r')}\rexit`,
      '\r',
      'Thanks',
    ],
    ['Scramble: review', 'scramble', '0', '\r', 'gave up'],
    ['Dabble: hint', 'dabble', '', '\t', 'Hint'],
    ['Dabble: review', 'dabble', '0', '\r', 'gave up'],
    ['Tabletop: hint', 'dabble --tabletop', '', '\t', 'Hint'],
    ['Tabletop: review', 'dabble --tabletop', '0', '\r', 'gave up'],
  ];
  const rows = [];
  for (const [label, args, before, key, expected] of steps) {
    const [time] = await medians(5, async () => {
      const terminal = new TimedTerminal(
        [launcher, ...args.split(' '), '--seed', freshSeed()],
        returningPlayer().env,
      );
      await terminal.untilShown('? help');
      if (before) await terminal.press(before, `› ${before.split('\r').at(-1)}`);
      await sleep(300);
      const taken = await terminal.press(key, expected);
      await terminal.close();
      return taken;
    });
    rows.push([label, ms(time)]);
  }
  printTable('The first use of a feature in a run, key to screen', ['', 'Time'], rows);
}

/** Reads Linux's /proc. By default the keys of half an hour are typed back to back. */
export async function memory(): Promise<void> {
  if (process.platform !== 'linux') return;
  const pause = process.env.WORDTUI_FULL ? 360 : 0;
  const { env } = returningPlayer();
  const source = 'conversationalist';
  const game = new TimedTerminal([launcher, 'precaution', '--word', source, '--time', '3600'], env);
  const resident = () =>
    Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${game.program.pid}/status`, 'utf8'))?.[1]) /
    1024;
  await game.untilShown('0 words found');
  const start = performance.now();
  const sizes: number[] = [];
  let keys = 0;
  for (const [index, word] of chainOf(2000, source).entries()) {
    await typeWord(game, word, index + 1, pause);
    sizes.push(resident());
    keys += word.length;
    if (keys >= 5000) break;
  }
  const minutes = (performance.now() - start) / 60_000;
  await game.close();

  const menu = new TimedTerminal([launcher], env);
  const cpuTime = () =>
    10 *
    readFileSync(`/proc/${menu.program.pid}/stat`, 'utf8')
      .split(' ')
      .slice(13, 15)
      .reduce((sum, ticks) => sum + Number(ticks), 0);
  await menu.untilShown('Quit');
  await sleep(1000);
  const before = cpuTime();
  await sleep(5000);
  const idle = cpuTime() - before;
  await menu.close();
  const quarters = [0.25, 0.5, 0.75, 1].map((share) =>
    sizes[Math.ceil(share * sizes.length) - 1]?.toFixed(0),
  );
  printTable(
    'Memory and idling',
    ['', 'Measured'],
    [
      [
        `Resident memory at each quarter of ${keys} letters, typed in ${minutes.toFixed(1)} minutes`,
        `${quarters.join(', ')} MB`,
      ],
      ['Its peak', `${Math.max(...sizes).toFixed(0)} MB`],
      ['CPU time in 5 seconds on the menu', ms(idle)],
    ],
  );
}
