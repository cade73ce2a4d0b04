import { letterIndex } from '../../words/letters.ts';
import { cheapestFlow, type Matrix } from './flow.ts';

// Nodes are the 26 letters, and two more that every trail leaves from and arrives at.
const entrance = 26;
const exit = 27;
const size = 28;
const nodes = Array.from({ length: size }, (_, node) => node);
const letters = nodes.slice(0, entrance);

const edge = (from: number, to: number) => from * size + to;

export const edgeOf = (word: string) => edge(letterIndex(word), letterIndex(word, word.length - 1));

/** 1 for an edge that is a word. */
const worth: Matrix = new Int32Array(size * size);
for (const from of letters) for (const to of letters) worth[edge(from, to)] = 1;

/**
 * Words as edges from their first letter to their last. A chain is a trail, and the longest is
 * found exactly: drop the fewest edges that leave every letter balanced (a min-cost flow), and
 * branch whenever what remains falls into pieces.
 */
export class ChainGraph {
  readonly #counts: Matrix = new Int32Array(size * size);

  constructor(words: Iterable<string>) {
    for (const word of words) this.add(word);
  }

  /** The edges of a longest trail, in order; from `firstLetter` if one is given. */
  longestTrail(firstLetter?: string): number[] {
    const most = this.#counts.slice();
    for (const letter of letters) {
      most[edge(entrance, letter)] = Number(!firstLetter || letter === letterIndex(firstLetter));
      most[edge(letter, exit)] = 1;
    }
    return eulerTrail(bestEdges(most));
  }

  add(word: string, count = 1): void {
    const index = edgeOf(word);
    this.#counts[index] = (this.#counts[index] ?? 0) + count;
  }
}

function bestEdges(available: Matrix): Matrix {
  let best: Matrix = new Int32Array(size * size);
  let bestLength = 0;

  const search = (least: Matrix, allowed: Matrix): void => {
    const within = reachable(allowed);
    const most = allowed.map((count, index) => (within.has(Math.floor(index / size)) ? count : 0));
    const kept = balance(least, most);
    if (!kept || lengthOf(kept) <= bestLength) return;

    const joined = reachable(kept);
    const trail = kept.map((count, index) => (joined.has(Math.floor(index / size)) ? count : 0));
    if (lengthOf(trail) > bestLength) [best, bestLength] = [trail, lengthOf(trail)];
    const stray = letters.find(
      (from) => !joined.has(from) && letters.some((to) => kept[edge(from, to)]),
    );
    if (stray === undefined) return;

    // A trail either enters the stray piece by one of these edges, or never touches it.
    const piece = reachable(kept, stray);
    const remaining = most.slice();
    for (const from of nodes.filter((node) => !piece.has(node))) {
      for (const way of [...piece].map((to) => edge(from, to))) {
        if (!remaining[way]) continue;
        search(least.with(way, 1), remaining);
        remaining[way] = 0;
      }
    }
    search(least, remaining);
  };

  search(new Int32Array(size * size), available);
  return best;
}

/** The most edges within the bounds such that only the entrance and the exit are unbalanced. */
function balance(least: Matrix, most: Matrix): Matrix | undefined {
  const droppable = most.map((count, index) => count - (least[index] ?? 0));
  if (droppable.some((count) => count < 0)) return undefined;
  const surplus = nodes.map((node) =>
    nodes.reduce(
      (sum, other) => sum + (most[edge(node, other)] ?? 0) - (most[edge(other, node)] ?? 0),
      Number(node === exit) - Number(node === entrance),
    ),
  );
  const dropped = cheapestFlow(size, droppable, worth, surplus);
  return dropped && most.map((count, index) => count - (dropped[index] ?? 0));
}

function lengthOf(edges: Matrix): number {
  return edges.reduce((sum, count, index) => sum + count * (worth[index] ?? 0), 0);
}

function reachable(edges: Matrix, start = entrance): Set<number> {
  const seen = new Set([start]);
  for (const from of seen) for (const to of nodes) if (edges[edge(from, to)]) seen.add(to);
  return seen;
}

/** Hierholzer's walk through every edge. */
function eulerTrail(edges: Matrix): number[] {
  const left = edges.slice();
  const trail: number[] = [];
  const walk: number[] = [];
  for (let at = entrance; ; ) {
    const next = nodes.findIndex((to) => left[edge(at, to)]);
    if (next >= 0) {
      left[edge(at, next)] = (left[edge(at, next)] ?? 0) - 1;
      walk.push(edge(at, next));
      at = next;
      continue;
    }
    const last = walk.pop();
    if (last === undefined) return trail.reverse();
    if (worth[last]) trail.push(last);
    at = Math.floor(last / size);
  }
}
