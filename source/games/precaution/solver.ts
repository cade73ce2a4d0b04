import { groupBy } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import { letterIndex } from '../../words/letters.ts';
import { type Edges, lengthOf, longestTrail, walk } from './trail.ts';

// A word is an edge from its first letter to its last, so a chain is a trail.
const edgeBetween = (from: number, to: number) => from * 26 + to;
export const edgeOf = (word: string) =>
  edgeBetween(letterIndex(word), letterIndex(word, word.length - 1));

function graphOf(words: readonly string[]): Edges[] {
  return Object.entries(groupBy(words, edgeOf)).map(([edge, { length }]) => ({
    from: Math.floor(Number(edge) / 26),
    to: Number(edge) % 26,
    count: length,
  }));
}

function without(graph: readonly Edges[], word: string): Edges[] {
  const edge = edgeOf(word);
  return graph.map((edges) =>
    edgeBetween(edges.from, edges.to) === edge ? { ...edges, count: edges.count - 1 } : edges,
  );
}

const trailOf = (graph: readonly Edges[], firstLetter?: string) =>
  longestTrail(graph, firstLetter ? letterIndex(firstLetter) : undefined);

export function longestChainLength(words: readonly string[]): number {
  return lengthOf(trailOf(graphOf(words)));
}

/** A provably longest chain of `words`, from `firstLetter` if one is given. */
export function longestChain(words: readonly string[], firstLetter?: string): string[] {
  const byEdge = groupBy(words, edgeOf);
  const letters = walk(trailOf(graphOf(words), firstLetter));
  return letters
    .slice(1)
    .map((to, index) => byEdge[edgeBetween(letters[index] ?? 0, to)]?.pop() ?? '');
}

/** The first of `candidates` after which the longest chain of `words` is still to be had. */
export function bestNext(
  words: readonly string[],
  candidates: readonly string[],
  firstLetter?: string,
): string | undefined {
  const graph = graphOf(words);
  const longestFrom = memoize((letter?: string) => lengthOf(trailOf(graph, letter)));
  const longestAfter = (word: string) => lengthOf(trailOf(without(graph, word), word.at(-1)));
  const longest = longestFrom(firstLetter);
  // Asking about the letter first rules out all of its words in one search.
  return candidates.find(
    (word) => longestFrom(word[0]) === longest && 1 + longestAfter(word) === longest,
  );
}
