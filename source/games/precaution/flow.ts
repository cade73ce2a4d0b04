/** An edge that can carry up to `capacity`, at `cost` for each unit. */
export type Channel = { from: number; to: number; capacity: number; cost: number };

/** One way to change the flow in a channel: more of it or, travelling backwards, less. */
type Arc = { from: number; to: number; cost: number; room: number; opposite?: Arc };

/**
 * The cheapest flow in each channel such that every node sends out `supply` more than it takes in,
 * or nothing where there is none. Successive shortest paths, found by Bellman-Ford.
 */
export function cheapestFlow(
  channels: readonly Channel[],
  supply: readonly number[],
): number[] | undefined {
  const excess = [...supply];
  const forwards = channels.map(({ from, to, cost, capacity }) => {
    const arc: Arc = { from, to, cost, room: capacity, opposite: undefined };
    arc.opposite = { from: to, to: from, cost: -cost, room: 0, opposite: arc };
    return arc;
  });
  const arcs = forwards.flatMap((arc) => [arc, arc.opposite ?? arc]);

  while (excess.some((amount) => amount > 0)) {
    const arrivedBy = shortestPaths(arcs, excess);
    const sinks = [...excess.keys()].filter((node) => (excess[node] ?? 0) < 0 && arrivedBy[node]);
    if (sinks.length === 0) return undefined;
    // Sending along one shortest path leaves the others shortest, so one search serves every sink.
    for (const sink of sinks) {
      const path: Arc[] = [];
      for (let arc = arrivedBy[sink]; arc; arc = arrivedBy[arc.from]) path.push(arc);
      const source = path.at(-1)?.from ?? sink;
      const amount = Math.min(
        excess[source] ?? 0,
        -(excess[sink] ?? 0),
        ...path.map((arc) => arc.room),
      );
      for (const arc of path) {
        arc.room -= amount;
        if (arc.opposite) arc.opposite.room += amount;
      }
      excess[source] = (excess[source] ?? 0) - amount;
      excess[sink] = (excess[sink] ?? 0) + amount;
    }
  }
  return forwards.map((arc) => arc.opposite?.room ?? 0);
}

/** For each node, the last arc of the cheapest way to it from any node with flow to spare. */
function shortestPaths(arcs: readonly Arc[], excess: readonly number[]): (Arc | undefined)[] {
  const distance = excess.map((amount) => (amount > 0 ? 0 : Number.POSITIVE_INFINITY));
  const arrivedBy = excess.map((): Arc | undefined => undefined);
  const open = arcs.filter((arc) => arc.room > 0);
  for (let improved = true; improved; ) {
    improved = false;
    for (const arc of open) {
      const through = (distance[arc.from] ?? 0) + arc.cost;
      if (through >= (distance[arc.to] ?? 0)) continue;
      distance[arc.to] = through;
      arrivedBy[arc.to] = arc;
      improved = true;
    }
  }
  return arrivedBy;
}
