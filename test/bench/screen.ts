import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { anyRack } from './commands.ts';
import {
  fasterThan,
  freshSeed,
  median,
  medians,
  ms,
  percentile,
  report,
  runNode,
  samplesOf,
  TimedTerminal,
  timeToShow,
} from './measure.ts';
import { launcher } from './package.ts';
import { openRow, playThrough, precautionFromMenu } from './rounds.ts';
import { chainOf, compile, returningPlayer, withLauncher } from './setups.ts';

export async function starting(): Promise<void> {
  const baseline = await compile('menu.tsx');
  const least = withLauncher('menu.tsx');
  // It keeps its compiled code only if it outlives its first frame.
  const warming = new TimedTerminal([least], returningPlayer().env);
  await warming.untilShown('Quit');
  await sleep(200);
  warming.type('\x03');
  await warming.ended;
  const inkMenu = () => timeToShow([baseline], returningPlayer().env, 'Quit');
  // Whatever a round from the menu leaves in the launcher's cache is part of every later start.
  await playThrough('', precautionFromMenu(), returningPlayer().env, 0);
  const cases: [string, string][] = [
    ['', 'Quit'],
    ['precaution', 'words found'],
    ['scramble', 'Guess 1'],
    ['dabble', 'Make a word'],
    ['dabble --computer hard', 'Make a word'],
    ['daily', 'words found'],
    ['precaution --marathon', 'Chain 0 of'],
    ['precaution --language es', 'words found'],
    ['scramble --language es', 'Guess 1'],
    ['scramble --language fr', 'Guess 1'],
  ];
  const [slow, floor, ...ours] = await medians(
    11,
    inkMenu,
    () => timeToShow([least], returningPlayer().env, 'Quit'),
    ...cases.map(
      ([args, text]) =>
        () =>
          timeToShow([launcher, ...args.split(' ').filter(Boolean)], returningPlayer().env, text),
    ),
  );
  const cold = { ...returningPlayer().env, XDG_CACHE_HOME: returningPlayer().player.folder };
  const first = await timeToShow([launcher], cold, 'Quit');
  for (const [index, [args]] of cases.entries()) {
    const label = `\`${`wordtui ${args}`.trim()}\` to its first frame`;
    report(label, ms(ours[index]), fasterThan('an Ink menu', slow, ours[index]));
  }
  report(
    "The Ink menu behind wordtui's launcher",
    ms(floor),
    fasterThan('without it', slow, floor),
  );
  report('The first start after installing', ms(first));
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
    for (let index = 100; index < 200; index++)
      typed.push(await typeWord(terminal, words[index] ?? '', index + 1));
    const keys = typed.flatMap(({ letters, enter }) => [...letters, enter]);
    await terminal.close();
    return [median(keys), percentile(keys, 0.99)];
  };
  for (const [columns, rows] of [
    [80, 24],
    [200, 50],
  ] as const) {
    const slow = await play([baseline], columns, rows);
    const ours = await play([launcher, 'resume'], columns, rows);
    for (const [index, label] of ['median', '99th percentile'].entries()) {
      const baseline = fasterThan("Ink's renderer", slow[index], ours[index]);
      report(`A key at ${columns}x${rows}, ${label}`, ms(ours[index]), baseline);
    }
  }
}

export async function features(): Promise<void> {
  const steps: [string, string, string, string, string | RegExp][] = [
    ['Precaution: first word, with its meaning', 'precaution', 'trip', '\r', '1 word found'],
    ['Precaution: hint', 'precaution --random', '', '\t', 'Hint'],
    ['Precaution: hint in a chain', 'precaution', `${chainOf(20).join('\r')}\ra`, '\t', 'Hint'],
    [
      'Precaution: review of 40 words',
      'precaution',
      `${chainOf(40).join('\r')}\rexit`,
      '\r',
      'Thanks',
    ],
    ['Precaution: hint, 30-letter source', `precaution --word ${anyRack(10)}`, '', '\t', 'Hint'],
    [
      'Precaution: review, 30-letter source',
      `precaution --word ${anyRack(10)}`,
      'exit',
      '\r',
      'Thanks',
    ],
    [
      'Marathon: a word',
      'precaution --marathon --word contain',
      'icon\rtonic\rcan\rnot',
      '\r',
      'Chain 4 of',
    ],
    ['Spanish Precaution: review', 'precaution --random --language es', 'exit', '\r', 'Thanks'],
    ['Scramble: review', 'scramble', '0', '\r', 'gave up'],
    ['Dabble: hint', 'dabble', '', '\t', 'Hint'],
    ['Dabble: review', 'dabble', '0', '\r', 'gave up'],
    ['Spanish Dabble: review', 'dabble --language es', '0', '\r', 'gave up'],
    ['Tabletop: review', 'dabble --tabletop', '0', '\r', 'gave up'],
  ];
  const measures = steps.map(([, args, before, key, expected]) => async () => {
    const command = [launcher, ...args.split(' '), '--seed', freshSeed()];
    const terminal = new TimedTerminal(command, returningPlayer().env, 200, 50);
    await terminal.untilShown('Esc');
    if (before) await terminal.press(before, `› ${before.split('\r').at(-1)}`);
    await sleep(1000);
    const taken = await terminal.press(key, expected);
    await terminal.close();
    return taken;
  });
  const rows = Object.entries({
    Daily: openRow(0),
    Marathon: openRow(0, 1),
    Precaution: openRow(1),
    Scramble: openRow(2),
    Dabble: openRow(3),
    Tabletop: openRow(3, 1),
    Words: openRow(5),
  });
  const pages = rows.map(([, presses]) => async () => {
    const times = await playThrough('', presses, returningPlayer().env, 30);
    return times.at(-1)?.time ?? Number.NaN;
  });
  const labels = [
    ...steps.map(([label]) => label),
    ...rows.map(([row]) => `${row}, from the menu`),
  ];
  for (const [index, samples] of (await samplesOf(11, ...measures, ...pages)).entries())
    report(labels[index] ?? '', ms(median(samples)), `the slowest ${ms(Math.max(...samples))}`);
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
  const sizes: number[] = [];
  let keys = 0;
  for (const [index, word] of chainOf(2000, source).entries()) {
    await typeWord(game, word, index + 1, pause);
    sizes.push(resident());
    keys += word.length;
    if (keys >= 5000) break;
  }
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
  report(`Peak memory over ${keys} letters`, `${Math.max(...sizes).toFixed(0)} MB`);
  report('CPU time in 5 seconds on the menu', ms(idle));
}
