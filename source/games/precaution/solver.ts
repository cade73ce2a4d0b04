import { groupBy, uniqBy } from 'es-toolkit/array';
import { ChainGraph, edgeOf } from './chain-graph.ts';

/** A provably longest chain of `words`, from `firstLetter` if one is given. */
export function longestChain(words: readonly string[], firstLetter?: string): string[] {
  const byEdge = groupBy(words, edgeOf);
  return new ChainGraph(words)
    .longestTrail(firstLetter)
    .flatMap((edge) => byEdge[edge]?.pop() ?? []);
}

/** The first of `candidates` after which the longest chain of `words` is still to be had. */
export function bestNext(
  words: readonly string[],
  candidates: readonly string[],
  firstLetter?: string,
): string | undefined {
  const graph = new ChainGraph(words);
  const longest = graph.longestTrail(firstLetter).length;
  // Words with the same first and last letters are the same move.
  return uniqBy(candidates, edgeOf).find((word) => {
    graph.add(word, -1);
    const after = graph.longestTrail(word.at(-1)).length;
    graph.add(word);
    return 1 + after === longest;
  });
}

export type Slip = { index: number; cost: number };

/** The move of `played` that most shortened the longest chain of `words` still to be had. */
export function costliestMove(
  words: readonly string[],
  played: readonly string[],
): Slip | undefined {
  const graph = new ChainGraph(words);
  const known = new Set(words);
  let before = graph.longestTrail().length;
  let worst: Slip | undefined;
  for (const [index, word] of played.entries()) {
    if (known.has(word)) graph.add(word, -1);
    const after = graph.longestTrail(word.at(-1)).length;
    const cost = before - 1 - after;
    if (cost > (worst?.cost ?? 0)) worst = { index, cost };
    before = after;
  }
  return worst;
}
