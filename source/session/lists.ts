import { entriesOf, type KeptList, newList, withEntries } from '../storage/kept-list.ts';
import { InputError } from '../text/input-error.ts';
import { type Correction, correctionsBetween } from '../words/corrections.ts';
import { type ListEntry, withoutRepeats } from '../words/entry.ts';
import type { ActiveRound } from './active-round.ts';
import { startSeries } from './series.ts';
import type { Session } from './session.ts';

export function addList({ data }: Session, name: string, entries: readonly ListEntry[]): KeptList {
  return data.lists.write(newList(data.lists.checkFree(name), withoutRepeats(entries)));
}

export function editList(
  { data }: Session,
  list: KeptList,
  change: (entries: ListEntry[]) => readonly ListEntry[],
  corrected: readonly Correction[] = [],
): KeptList {
  return data.lists.write(list, (now) =>
    withEntries(now, withoutRepeats(change(entriesOf(now))), corrected),
  );
}

/** Gives a list other words. One that is only respelled keeps its results. */
export function replaceList(session: Session, list: KeptList, entries: readonly ListEntry[]) {
  const isWord = (word: string) => session.lexicon.familiarity(word) > 0;
  const corrected = correctionsBetween(entriesOf(list), withoutRepeats(entries), isWord);
  const kept = new Set([...entries.map(({ word }) => word), ...corrected.map(({ from }) => from)]);
  const removed = entriesOf(list).flatMap(({ word }) => (kept.has(word) ? [] : word));
  return { list: editList(session, list, () => entries, corrected), corrected, removed };
}

export function playList(session: Session, { key }: KeptList, isShuffled: boolean): ActiveRound {
  const game = session.games.find((candidate) => candidate.playList);
  if (!game?.playList) throw new InputError('No game here can play a list.');
  return startSeries(session, game, game.playList(key, isShuffled));
}
