import { clamp } from 'es-toolkit/math';
import type { Rank } from '../../engine/board.ts';
import { classicSeconds } from './legal-words.ts';

/** Words needed in four minutes. The top rank is a word every seven seconds. */
const ladder = [
  ['Warming up', 0],
  ['Steady', 5],
  ['Good', 10],
  ['Great', 16],
  ['Superb', 24],
  ['Master', 34],
] as const;

/** An untimed round, or a very long one, is ranked as if it had this long. */
const longestRanked = 2 * classicSeconds;

/** A sprint of a few seconds proves little, and is ranked as if it had this long. */
const shortestRanked = 60;

/** The ladder, shrunk so that the top can be reached in the time and with the words there are. */
export function ranksFor(seconds: number | undefined, longestChain: number): Rank[] {
  const steps = 5;
  const top = ladder[steps][1];
  const byTime = clamp(seconds ?? longestRanked, shortestRanked, longestRanked) / classicSeconds;
  const reachable = Math.min(Math.round(top * byTime), longestChain);
  // However poor the source, each rank takes a word more than the one below.
  return ladder.map(([name, words], step) => ({
    name,
    words: step + Math.ceil(((words - step) * Math.max(0, reachable - steps)) / (top - steps)),
  }));
}
