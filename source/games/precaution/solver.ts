import { groupBy } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import { type Edges, lengthOf, longestTrail, walk } from './trail.ts';

/** A word is an edge from its first letter to its last, so a chain is a trail. */
export const edgeOf = (word: string) => word.charAt(0) + word.slice(-1);

export function graphOf(words: readonly string[]): Edges[] {
  return Object.entries(groupBy(words, edgeOf)).map(([edge, { length }]) => ({
    from: edge.charAt(0),
    to: edge.charAt(1),
    count: length,
  }));
}

function without(graph: readonly Edges[], word: string): Edges[] {
  return graph.map((edges) =>
    edges.from + edges.to === edgeOf(word) ? { ...edges, count: edges.count - 1 } : edges,
  );
}

export function longestChainLength(words: readonly string[]): number {
  return lengthOf(longestTrail(graphOf(words)));
}

/** A provably longest chain of `words`, from `firstLetter` if one is given. */
export function longestChain(words: readonly string[], firstLetter?: string): string[] {
  const byEdge = groupBy(words, edgeOf);
  const letters = walk(longestTrail(graphOf(words), firstLetter));
  return letters.slice(1).map((to, index) => byEdge[letters[index] + to]?.pop() ?? '');
}

/** The first of `candidates` after which the longest chain of `words` is still to be had. */
export function bestNext(
  words: readonly string[],
  candidates: readonly string[],
  firstLetter?: string,
): string | undefined {
  const graph = graphOf(words);
  const longestFrom = memoize((letter?: string) => lengthOf(longestTrail(graph, letter)));
  const longestAfter = (word: string) => lengthOf(longestTrail(without(graph, word), word.at(-1)));
  const longest = longestFrom(firstLetter);
  // Asking about the letter first rules out all of its words in one search.
  return candidates.find(
    (word) => longestFrom(word[0]) === longest && 1 + longestAfter(word) === longest,
  );
}
