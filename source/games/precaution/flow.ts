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
  const arcs = channels.flatMap(arcsOf);
  const leaving = excess.map((): Arc[] => []);
  for (const arc of arcs) leaving[arc.from]?.push(arc);
  while (excess.some((amount) => amount > 0)) {
    const arrivedBy = shortestPaths(leaving, excess);
    // Sending along one shortest path leaves the others shortest, so one search serves every sink.
    let sent = 0;
    for (let sink = 0; sink < excess.length; sink++) sent += sendTo(sink, arrivedBy, excess);
    if (sent === 0) return undefined;
  }
  return channels.map((_, index) => arcs[2 * index + 1]?.room ?? 0);
}

function arcsOf({ from, to, cost, capacity }: Channel): Arc[] {
  const forward: Arc = { from, to, cost, room: capacity, opposite: undefined };
  const backward: Arc = { from: to, to: from, cost: -cost, room: 0, opposite: forward };
  forward.opposite = backward;
  return [forward, backward];
}

/** Sends as much as `sink` lacks and its path can carry, and says how much that was. */
function sendTo(sink: number, arrivedBy: readonly (Arc | undefined)[], excess: number[]): number {
  let amount = -(excess[sink] ?? 0);
  let source = sink;
  for (let arc = arrivedBy[sink]; arc; arc = arrivedBy[source]) {
    amount = Math.min(amount, arc.room);
    source = arc.from;
  }
  amount = Math.min(amount, excess[source] ?? 0);
  if (amount <= 0) return 0;
  for (let arc = arrivedBy[sink]; arc; arc = arrivedBy[arc.from]) {
    arc.room -= amount;
    if (arc.opposite) arc.opposite.room += amount;
  }
  excess[source] = (excess[source] ?? 0) - amount;
  excess[sink] = (excess[sink] ?? 0) + amount;
  return amount;
}

/** For each node, the last arc of the cheapest way to it from any node with flow to spare. */
function shortestPaths(leaving: readonly Arc[][], excess: readonly number[]): (Arc | undefined)[] {
  const distance = excess.map((amount): number | undefined => (amount > 0 ? 0 : undefined));
  const arrivedBy = excess.map((): Arc | undefined => undefined);
  // The nodes that have been brought nearer, and whose arcs must therefore be tried again.
  const waiting = new Set(excess.keys());
  for (const node of waiting) {
    waiting.delete(node);
    const start = distance[node];
    if (start === undefined) continue;
    leaving[node]?.forEach((arc) => {
      const known = distance[arc.to];
      if (arc.room === 0 || (known !== undefined && known <= start + arc.cost)) return;
      distance[arc.to] = start + arc.cost;
      arrivedBy[arc.to] = arc;
      waiting.add(arc.to);
    });
  }
  return arrivedBy;
}
