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
  while (excess.some((amount) => amount > 0)) {
    const arrivedBy = shortestPaths(arcs, excess);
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
