import { groupBy, sortBy } from 'es-toolkit/array';
import { sum } from 'es-toolkit/math';
import type { FinishedMatch, Seat } from '../engine/turns.ts';

type Played = Pick<FinishedMatch, 'seats' | 'scores' | 'winners'>;

/** Who sat in a seat: a `key` that only they have, and their name today. */
export type Contender = { key: string; name: string; isComputer?: boolean };

export type Rivalry = { pair: [Contender, Contender]; wins: [number, number]; ties: number };

/** A shared win counts as won. */
export function matchesOf(isTheirs: (seat: Seat) => boolean, matches: readonly Played[]) {
  const own = matches.filter(({ seats }) => seats.some(isTheirs));
  const won = own.filter(({ seats, winners }) =>
    seats.some((seat, place) => isTheirs(seat) && winners.includes(place)),
  );
  return { played: own.length, won: won.length };
}

/** How well each contender did in one meeting. The higher merit is the better. */
export type Meeting = (Contender & { merit: number })[];

/** Between two who both lost, the higher score is the better. Computers of one level are one side. */
export function meetingOf({ seats, scores, winners }: Played, who: (seat: Seat) => Contender) {
  const all = seats.map((seat, place) => ({
    ...who(seat),
    merit: winners.includes(place) ? Number.MAX_SAFE_INTEGER : (scores[place] ?? 0),
  }));
  const sides = Object.values(groupBy(all, ({ key }) => `=${key}`));
  return sides.flatMap((side) => sortBy(side, ['merit']).slice(-1));
}

/** Each pair that has met, the most often first. */
export function rivalries(meetings: readonly Meeting[]): Rivalry[] {
  const pairs = new Map<string, Rivalry>();
  for (const meeting of meetings) {
    const sorted = sortBy(meeting, [({ isComputer }) => (isComputer ? 1 : 0), 'name', 'key']);
    for (const [index, one] of sorted.entries()) {
      for (const other of one.isComputer ? [] : sorted.slice(index + 1)) {
        const key = `${one.key}/${other.key}`;
        const rivalry = pairs.get(key) ?? { pair: [one, other], wins: [0, 0], ties: 0 };
        if (one.merit === other.merit) rivalry.ties++;
        else rivalry.wins[one.merit > other.merit ? 0 : 1]++;
        pairs.set(key, rivalry);
      }
    }
  }
  const met = ({ wins, ties }: Rivalry) => sum(wins) + ties;
  return [...pairs.values()].sort((one, other) => met(other) - met(one));
}
