import { clamp } from 'es-toolkit/math';
import type { Rank } from '../../engine/board.ts';
import { classicSeconds } from './legal-words.ts';

/** Words needed in four minutes. Master is a word every seven seconds. */
const ladder = [
  ['Warming up', 0],
  ['Steady', 5],
  ['Good', 10],
  ['Great', 16],
  ['Superb', 24],
  ['Master', 34],
] as const;

/** For those who go on past the top of that ladder. */
const beyond = [
  ['Genius', 46],
  ['Legend', 60],
] as const;

/** An untimed round, or a very long one, is ranked as if it had this long. */
const longestRanked = 2 * classicSeconds;

/** A sprint of a few seconds proves little, and is ranked as if it had this long. */
export const shortestRanked = 60;

/** The ladder, shrunk so that the top can be reached in the time and with the words there are. */
export function ranksFor(seconds: number | undefined, longestChain: number): Rank[] {
  const steps = 5;
  const top = ladder[steps][1];
  const byTime = clamp(seconds ?? longestRanked, shortestRanked, longestRanked) / classicSeconds;
  const reachable = Math.min(Math.round(top * byTime), longestChain);
  // However poor the source, each rank takes a word more than the one below.
  const ranks = ladder.map(([name, words], step) => ({
    name,
    words: step + Math.ceil(((words - step) * Math.max(0, reachable - steps)) / (top - steps)),
  }));
  const further = beyond.map(([name, words]) => ({ name, words: Math.round(words * byTime) }));
  const perfect =
    longestChain > Math.max(steps, reachable) ? [{ name: 'Perfect', words: longestChain }] : [];
  return [...ranks, ...further.filter(({ words }) => words < longestChain), ...perfect];
}

/** The ranks as far as Master; or, from there on, as far as the next. */
export const ranksInSight = (ranks: readonly Rank[], score: number) =>
  ranks.filter((_, step) => step < ladder.length || (ranks[step - 1]?.words ?? 0) <= score);
