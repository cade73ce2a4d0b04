import type { Seat } from '../engine/turns.ts';
import { type Contender, meetingOf, rivalries } from '../progress/head-to-head.ts';
import { nameOfEntrant } from '../session/new-match.ts';
import type { Session } from '../session/session.ts';
import { type Block, heading, text, toned } from '../text/blocks.ts';

/** The record of each pair at this computer, or of just the pairs among `seats`. */
export function headToHead({ data }: Session, among?: readonly Seat[]): Block[] {
  const players = new Map(data.players().flatMap((player) => player.ids.map((id) => [id, player])));
  const who = ({ player: id = '', computer, name }: Seat): Contender => {
    if (computer) return { key: computer, name: nameOfEntrant(computer), isComputer: true };
    const player = players.get(id);
    if (player) return { key: player.id, name: player.name };
    const hasNamesake = [...players.values()].some((other) => other.name === name);
    return { key: id || name, name: hasNamesake ? `another ${name}` : name };
  };
  const keys = among?.map((seat) => who(seat).key);
  const rows = rivalries(data.matches.finished().map((match) => meetingOf(match, who)))
    .filter(({ pair }) => !keys || pair.every(({ key }) => keys.includes(key)))
    .map(({ pair: [one, other], wins, ties }) => [
      one.name,
      toned('strong', `${wins[0]} to ${wins[1]}`),
      other.name,
      toned('muted', ties > 0 ? `${ties} tied` : ''),
    ]);
  if (rows.length > 0) return [heading('Head to head'), { kind: 'table', rows }];
  return among
    ? []
    : [text('Choose Play together in the menu, and the record of each pair is kept here.')];
}
