import { Random } from '../../source/engine/random.ts';
import { drawRack } from '../../source/games/dabble/deal.ts';
import { bag, builtInLexicon } from '../support/english.ts';
import { freshSeed, medians, ms, report, runNode, times } from './measure.ts';
import { launcher } from './package.ts';
import { chainOf, playerWith, returningPlayer } from './setups.ts';

export function anyOf(list: string, length?: number): string {
  const words = builtInLexicon.pool(list).filter((word) => word.length === (length ?? word.length));
  return words[new Random(freshSeed()).below(words.length)] ?? '';
}

export const anyRack = (more = 0) =>
  drawRack(new Random(freshSeed()), '', bag) +
  drawRack(new Random(freshSeed()), '', bag).slice(0, more);

export async function commands(): Promise<void> {
  const played = playerWith(10);
  const run =
    (args: () => string, input = '', env = () => played) =>
    () =>
      runNode([launcher, ...args().split(' ')], env(), input).time;
  const fresh = () => returningPlayer().env;
  const cases: Record<string, () => number> = {
    '`solve`, 10 letters': run(() => `solve ${anyOf('sources', 10)}`),
    '`solve`, 30 letters': run(() => `solve ${anyRack(10)}`),
    '`solve --game dabble`': run(() => `solve ${anyRack()} --game dabble`),
    '`solve --game tabletop`': run(() => `solve ${anyRack()} --game tabletop`),
    '`define`': run(() => `define ${anyOf('common')}`),
    'A Tab completion': run(() => 'complete -- scramble --l'),
    '`stats`': run(() => 'stats'),
    'Plain Precaution, 3 words and the review': run(
      () => 'precaution',
      [...chainOf(3), 'exit\n'].join('\n'),
      fresh,
    ),
    'Plain Scramble, one round': run(() => 'scramble', 'a\nb\nc\n', fresh),
    'Plain Dabble, given up, and the review': run(() => 'dabble', '0\n', fresh),
    'Plain Dabble, given up to two computers': run(
      () => 'dabble --computer hard --computer normal',
      '0\n',
      fresh,
    ),
  };
  const [bare, ...ours] = await medians(
    11,
    () => runNode(['-e', '0'], played).time,
    ...Object.values(cases),
  );
  for (const [index, label] of Object.keys(cases).entries())
    report(label, ms(ours[index]), `${times(ours[index], bare)} bare Node (${ms(bare)})`);
}
