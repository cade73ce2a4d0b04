import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trie } from '@kamilmielnik/trie';
import { readDictFile } from '../../source/storage/package-files.ts';
import { launcher } from '../support/real-program.ts';
import { anyOf, anyRack } from './commands.ts';
import {
  environment,
  median,
  medians,
  ms,
  printTable,
  runNode,
  scratch,
  TimedTerminal,
  times,
  timeToShow,
} from './measure.ts';
import { typeWord } from './screen.ts';
import { chainOf, compile, playerWith, returningPlayer } from './setups.ts';

export async function lookup(): Promise<void> {
  const script = await compile('lookup.ts');
  const serialised = join(scratch, 'trie.txt');
  writeFileSync(
    serialised,
    Trie.fromArray(readDictFile('accepted.txt').trim().split('\n')).serialize(),
  );
  const methods = ['wordtui', '@kamilmielnik/trie', 'trie-prefix-tree'];
  const runs = Array.from({ length: 5 }, () => {
    const letters = anyOf('sources', 10);
    return methods.map((method): { time: number; found: number } =>
      JSON.parse(runNode([script, method, letters, serialised], {}).out),
    );
  });
  const figures = methods.map((_, index) =>
    median(runs.map((run) => run[index]?.time ?? Number.NaN)),
  );
  printTable(
    'Load the dictionary and find every word in 10 letters, cold',
    ['', 'Time', 'Against wordtui', 'Words found'],
    methods.map((method, index) => [
      method,
      ms(figures[index]),
      times(figures[index], figures[0]),
      String(runs.reduce((sum, run) => sum + (run[index]?.found ?? 0), 0)),
    ]),
  );
}

export async function history(): Promise<void> {
  const words = chainOf(10);
  const counts = [10, 10_000, 100_000];
  const players = counts.map(playerWith);
  const samples = counts.map((): number[][] => []);
  for (let run = 0; run < 9; run++) {
    for (const [index, env] of players.entries()) {
      const terminal = new TimedTerminal([launcher], env);
      const start = await terminal.untilShown('Quit');
      await terminal.press('\x1b[F\x1b[A\x1b[A\x1b[A', '› Results');
      const results = await terminal.press('\r', 'Average');
      await terminal.press('\x1b\x1b[A\x1b[A\x1b[A\r', '0 words found');
      const saves = [];
      for (const [count, word] of words.entries())
        saves.push((await typeWord(terminal, word, count + 1)).enter);
      await terminal.press('exit', '› exit');
      const finish = await terminal.press('\r', 'Thanks');
      await terminal.close();
      samples[index]?.push([start, median(saves), results, finish]);
    }
  }
  const rows = ['Starting', 'Saving a move', 'Opening results', 'Finishing a round'].map(
    (label, step) => {
      const [few, ...many] = samples.map((runs) =>
        median(runs.map((run) => run[step] ?? Number.NaN)),
      );
      return [label, ms(few), ...many.map((time) => `${ms(time)} (${times(time, few)})`)];
    },
  );
  printTable(
    'With a long history',
    ['Stored rounds', ...counts.map((count) => count.toLocaleString('en'))],
    rows,
  );
}

/** WORDTUI_BENCH_DICT names the large dictionary; without it, the built-in list is read as a file. */
export async function dictionary(): Promise<void> {
  const file = process.env.WORDTUI_BENCH_DICT ?? 'dict/accepted.txt';
  const text = readFileSync(file, 'utf8');
  const twofold = join(scratch, 'twofold.txt');
  writeFileSync(twofold, [...'ab'].map((suffix) => text.replace(/\w+/g, `$&${suffix}`)).join('\n'));
  const board = (game: string, path: string) => () =>
    timeToShow([launcher, game, '--dict', path], returningPlayer().env, '? help');
  const solve = (args: () => string[]) => () =>
    runNode([launcher, 'solve', ...args(), '--dict', file], environment()).time;
  const cases: Record<string, () => number | Promise<number>> = {
    'Precaution is playable': board('precaution', file),
    'Scramble is playable': board('scramble', file),
    'Dabble is playable': board('dabble', file),
    'Precaution, with twice the words': board('precaution', twofold),
    '`solve`, 30 letters': solve(() => [anyRack(10)]),
    '`solve --game tabletop`, no solution': solve(() => [
      `qqvv${anyRack()
        .replace(/[aiuy]/g, 'w')
        .slice(4)}`,
      '--game',
      'tabletop',
    ]),
  };
  const figures = await medians(5, ...Object.values(cases));
  printTable(
    `\`--dict\` with ${text.trim().split('\n').length.toLocaleString('en')} words`,
    ['', 'Time'],
    Object.keys(cases).map((label, index) => [label, ms(figures[index])]),
  );
}
