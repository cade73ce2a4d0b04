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

export type Rank = { name: string; words: number };

/** The ladder, shrunk so that the top can be reached in the time and with the words there are. */
export function ranksFor(seconds: number | undefined, longestChain: number): Rank[] {
  const top = ladder[5][1];
  const byTime = Math.min(seconds ?? longestRanked, longestRanked) / classicSeconds;
  const reachable = Math.max(1, Math.min(Math.round(top * byTime), longestChain));
  return ladder
    .map(([name, words]) => ({ name, words: Math.ceil((words * reachable) / top) }))
    .filter((rank, index, all) => rank.words !== all[index + 1]?.words);
}

export function rankName(ranks: readonly Rank[], words: number): string {
  return ranks.findLast((rank) => rank.words <= words)?.name ?? '';
}

/** "Steady · 3 more to Good". */
export function describeRank(ranks: readonly Rank[], words: number): string {
  const next = ranks.find((rank) => rank.words > words);
  const name = rankName(ranks, words);
  return next ? `${name} · ${next.words - words} more to ${next.name}` : name;
}
