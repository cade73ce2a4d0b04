import { sortBy } from 'es-toolkit/array';
import { sum } from 'es-toolkit/math';
import type { MatchState, Seat } from '../engine/turns.ts';

type Played = Pick<MatchState, 'seats'> & { scores: number[]; winners: number[] };

export type Rivalry = { names: [string, string]; wins: [number, number]; ties: number };

/** A person is known by their folder, and the computer by its level. */
const keyOf = ({ folder, computer, name }: Seat) => folder ?? computer ?? `deleted ${name}`;

/** A shared win counts as won. */
export function matchesOf(
  folder: string,
  matches: readonly Played[],
): { played: number; won: number } {
  const own = matches.filter(({ seats }) => seats.some((seat) => seat.folder === folder));
  const won = own.filter(({ seats, winners }) =>
    winners.some((seat) => seats[seat]?.folder === folder),
  );
  return { played: own.length, won: won.length };
}

/** Each pair that has met, the most often first. Between two who both lost, the higher score is the better. */
export function rivalries(matches: readonly Played[], nameOf: (seat: Seat) => string): Rivalry[] {
  const pairs = new Map<string, Rivalry>();
  for (const { seats, scores, winners } of matches) {
    const merit = (seat: Seat) =>
      winners.includes(seats.indexOf(seat))
        ? Number.MAX_SAFE_INTEGER
        : (scores[seats.indexOf(seat)] ?? 0);
    const sorted = sortBy(seats, [({ computer }) => Number(computer !== undefined), keyOf]);
    for (const [index, one] of sorted.entries()) {
      for (const other of sorted.slice(index + 1).filter(() => !one.computer)) {
        const key = `${keyOf(one)}/${keyOf(other)}`;
        const pair = pairs.get(key) ?? {
          names: [nameOf(one), nameOf(other)],
          wins: [0, 0],
          ties: 0,
        };
        if (merit(one) === merit(other)) pair.ties++;
        else pair.wins[merit(one) > merit(other) ? 0 : 1]++;
        pairs.set(key, pair);
      }
    }
  }
  const met = ({ wins, ties }: Rivalry) => sum(wins) + ties;
  return [...pairs.values()].sort((one, other) => met(other) - met(one));
}
