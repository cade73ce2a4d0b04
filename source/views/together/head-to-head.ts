import type { Seat } from '../../engine/turns.ts';
import { type Contender, meetingOf, type Rivalry, rivalries } from '../../progress/head-to-head.ts';
import { gradeOfDay } from '../../session/daily.ts';
import { nameOfEntrant } from '../../session/new-match.ts';
import type { Session } from '../../session/session.ts';
import { type Block, tableUnder, text, toned } from '../../text/blocks.ts';
import { rivalsOf, weekTable } from './rivals.ts';

/** The record of each pair in matches, or of just the pairs among `seats`. */
export function matchRecord({ data }: Session, among?: readonly Seat[]): Block[] {
  const players = new Map(data.players().flatMap((player) => player.ids.map((id) => [id, player])));
  const who = ({ player: id = '', computer, name }: Seat): Contender => {
    if (computer) return { key: computer, name: nameOfEntrant(computer), isComputer: true };
    const player = players.get(id);
    if (player) return { key: player.id, name: player.name };
    const hasNamesake = [...players.values()].some((other) => other.name === name);
    return { key: id || name, name: hasNamesake ? `another ${name}` : name };
  };
  const keys = among?.map((seat) => who(seat).key);
  const all = rivalries(data.matches.finished().map((match) => meetingOf(match, who)));
  const shown = all.filter(({ pair }) => !keys || pair.every(({ key }) => keys.includes(key)));
  return recordTable('Head to head: matches', shown);
}

/** The player against each rival: on the days that both finished, and on the puzzles of codes. */
function dailyRecord(session: Session): Block[] {
  const [own, ...others] = rivalsOf(session);
  const records = others.flatMap((other): Rivalry[] => {
    const days = Object.entries(other.days).flatMap(([key, theirs]) => {
      const mine = own?.days[key];
      return mine && mine.scale === theirs?.scale
        ? gradeOfDay(session, mine) - gradeOfDay(session, theirs)
        : [];
    });
    const all = [...days, ...Object.values(other.leads ?? {})];
    const count = (sign: number) => all.filter((lead) => Math.sign(lead) === sign).length;
    if (!own || all.length === 0) return [];
    return [{ pair: [own, other], wins: [count(1), count(-1)], ties: count(0) }];
  });
  return recordTable('Head to head: days and challenges', records);
}

export const headToHead = (session: Session) => [...dailyRecord(session), ...matchRecord(session)];

export function rivalsPage(session: Session): Block[] {
  const week = weekTable(session, rivalsOf(session), session.occasion());
  const blocks = [...week, ...headToHead(session)];
  const invitation = "Open a friend's code, or choose Play together, and your record is kept here.";
  return blocks.length > 0 ? blocks : [text(invitation)];
}

function recordTable(title: string, records: readonly Rivalry[]): Block[] {
  const rows = records.map(({ pair: [one, other], wins, ties }) => [
    one.name,
    toned('strong', `${wins[0]} to ${wins[1]}`),
    other.name,
    toned('muted', ties > 0 ? `${ties} tied` : ''),
  ]);
  return tableUnder(title, rows);
}
