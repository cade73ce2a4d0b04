import type { MatchState } from '../../engine/turns.ts';
import type { ActiveMatch } from '../../session/active-match.ts';
import { type Block, toned } from '../../text/blocks.ts';
import { formatClock, listed, plural } from '../../text/format.ts';

/** "Ada and Bo". */
export const describeSeats = ({ seats }: MatchState) => listed(seats.map(({ name }) => name));

/** A row for each seat: its name, its score and, against a clock, its time. */
export function scoreTable({ match, game }: ActiveMatch): Block {
  const rows = match.standings.map(({ name, score, left, isOut }) => {
    const state = left === undefined ? '' : isOut ? 'out' : `${formatClock(left)} left`;
    return [toned('strong', name), plural(score, game.unit), toned('muted', state)];
  });
  return { kind: 'table', rows };
}
