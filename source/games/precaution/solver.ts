import { groupBy } from 'es-toolkit/array';
import { ChainGraph, edgeOf } from './chain-graph.ts';

/** A provably longest chain of `words`, from `firstLetter` if one is given. */
export function longestChain(words: readonly string[], firstLetter?: string): string[] {
  const byEdge = groupBy(words, edgeOf);
  return new ChainGraph(words)
    .longestTrail(firstLetter)
    .flatMap((edge) => byEdge[edge]?.pop() ?? []);
}

/** The words that begin one longest chain. They share a first and last letter, so any will do. */
export function bestOpeners(words: readonly string[], firstLetter?: string): string[] {
  const [first] = new ChainGraph(words).longestTrail(firstLetter);
  return words.filter((word) => edgeOf(word) === first);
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
    if (known.has(word)) graph.remove(word);
    const after = graph.longestTrail(word.at(-1)).length;
    const cost = before - 1 - after;
    if (cost > (worst?.cost ?? 0)) worst = { index, cost };
    before = after;
  }
  return worst;
}
