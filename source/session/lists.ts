import type { FinishedRound } from '../engine/record.ts';
import { type ReportRow, reportOn } from '../progress/list-report.ts';
import { entriesOf, type KeptList, withEntries } from '../storage/lists.ts';
import { nameKey } from '../storage/player-name.ts';
import { InputError } from '../text/input-error.ts';
import type { ListEntry } from '../words/lists/entry.ts';
import type { ActiveRound } from './active-round.ts';
import { newId } from './ids.ts';
import { startSeries } from './series.ts';
import type { Session } from './session.ts';

export function addList({ data }: Session, name: string, entries: readonly ListEntry[]): KeptList {
  const key = newId();
  const list = withEntries({ key, name: data.lists.checkFree(name) }, entries);
  return data.lists.write(key, () => list);
}

export function editList(
  { data }: Session,
  list: KeptList,
  change: (entries: ListEntry[]) => ListEntry[],
): KeptList {
  return data.lists.write(list.key, (now = list) => withEntries(now, change(entriesOf(now))));
}

export function playList(session: Session, { key }: KeptList, isShuffled: boolean): ActiveRound {
  const game = session.games.find((candidate) => candidate.playList);
  if (!game?.playList) throw new InputError('No game here can play a list.');
  return startSeries(session, game, game.playList(key, isShuffled));
}

/** Rounds played on another computer know the list by its words or its name, not by its key. */
export function listReport({ data }: Session, list: KeptList): ReportRow[][] {
  const isOfList = ({ puzzle: { list: own } }: FinishedRound) =>
    own !== undefined &&
    (own.key === list.key || own.id === list.id || nameKey(own.name) === nameKey(list.name));
  const players = data.players().map(({ name, records }) => {
    const rounds = [];
    for (const round of records.newestFirst()) if (isOfList(round)) rounds.push(round);
    return { name, rounds: rounds.reverse() };
  });
  return reportOn(entriesOf(list), players);
}
