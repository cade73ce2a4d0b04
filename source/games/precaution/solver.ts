import { groupBy } from 'es-toolkit/array';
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

/** Each costs a search, so past these only a word of one known longest chain is tried. */
const mostTried = 5;

/** An early one of `candidates` after which the longest chain of `words` is still to be had. */
export function bestNext(
  words: readonly string[],
  candidates: readonly string[],
  firstLetter?: string,
): string | undefined {
  const graph = graphOf(words);
  const trail = longestTrail(graph, firstLetter);
  const [start] = walk(trail);
  const isOnTrail = (word: string) =>
    trail.some(({ from, to }) => from === start && from + to === edgeOf(word));
  const longestAfter = (word: string) => lengthOf(longestTrail(without(graph, word), word.at(-1)));
  return candidates.find(
    (word, place) =>
      (place < mostTried || isOnTrail(word)) && 1 + longestAfter(word) === lengthOf(trail),
  );
}
