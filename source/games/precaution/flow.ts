/** A square table of edge counts, `size` by `size`, a row for each node that edges leave. */
export type Matrix = Int32Array;

/**
 * The cheapest flow within `capacity` in which each node sends out `supply` more than it takes in,
 * or nothing where there is none. Successive shortest paths, found by Bellman-Ford.
 */
export function cheapestFlow(
  size: number,
  capacity: Matrix,
  cost: Matrix,
  supply: readonly number[],
): Matrix | undefined {
  const flow = new Int32Array(size * size);
  const excess = [...supply];
  const arcs = residualArcs(size, capacity, cost);
  const room = ({ edge, sign }: Arc) =>
    sign > 0 ? (capacity[edge] ?? 0) - (flow[edge] ?? 0) : (flow[edge] ?? 0);

  while (excess.some((amount) => amount > 0)) {
    const distance = excess.map((amount) => (amount > 0 ? 0 : Number.POSITIVE_INFINITY));
    const arrivedBy: (Arc | undefined)[] = [];
    for (let improved = true; improved; ) {
      improved = false;
      for (const arc of arcs) {
        const through = (distance[arc.from] ?? 0) + arc.cost;
        if (through < (distance[arc.to] ?? 0) && room(arc) > 0) {
          distance[arc.to] = through;
          arrivedBy[arc.to] = arc;
          improved = true;
        }
      }
    }
    const sink = excess.findIndex((amount, node) => amount < 0 && arrivedBy[node]);
    if (sink < 0) return undefined;

    const path: Arc[] = [];
    for (let arc = arrivedBy[sink]; arc; arc = arrivedBy[arc.from]) path.push(arc);
    const source = path.at(-1)?.from ?? sink;
    const amount = Math.min(excess[source] ?? 0, -(excess[sink] ?? 0), ...path.map(room));
    for (const { edge, sign } of path) flow[edge] = (flow[edge] ?? 0) + sign * amount;
    excess[source] = (excess[source] ?? 0) - amount;
    excess[sink] = (excess[sink] ?? 0) + amount;
  }
  return flow;
}

/** One way to change the flow on an edge: more of it, or, travelling backwards, less. */
type Arc = { from: number; to: number; edge: number; sign: 1 | -1; cost: number };

function residualArcs(size: number, capacity: Matrix, cost: Matrix): Arc[] {
  const arcs: Arc[] = [];
  for (let edge = 0; edge < capacity.length; edge++) {
    const from = Math.floor(edge / size);
    const to = edge % size;
    if (capacity[edge] === 0 || from === to) continue;
    const price = cost[edge] ?? 0;
    arcs.push({ from, to, edge, sign: 1, cost: price });
    arcs.push({ from: to, to: from, edge, sign: -1, cost: -price });
  }
  return arcs;
}
