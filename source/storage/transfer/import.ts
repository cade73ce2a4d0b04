import { isEqual } from 'es-toolkit/predicate';
import type { FinishedMatch } from '../../engine/turns.ts';
import type { DataFolder } from '../data-folder.ts';
import { allOrNothing } from '../files/all-or-nothing.ts';
import { mustSave } from '../files/notices.ts';
import type { Export } from './export-file.ts';
import type { Imported } from './imported.ts';
import { mergeLists } from './merge-lists.ts';
import { PlayerMerge } from './merge-players.ts';

/** Merges files that have been checked. If it cannot all be written, nothing is. */
export function importInto(data: DataFolder, files: readonly Export[]): Imported {
  const done: Imported = {
    players: 0,
    rounds: 0,
    matches: 0,
    lists: 0,
    houseWords: 0,
    remarks: [],
    namesakes: [],
  };
  const players = new PlayerMerge(data, done);
  const merge = () => {
    data.departures.absorbOldTally();
    const matches = new Map(data.matches.finished().map((match) => [match.id, match]));
    for (const file of files) {
      players.add(file, matches);
      for (const match of file.matches) {
        const own = matches.get(match.id);
        const merged = own ? withSeatsOf(match, own) : match;
        if (!isEqual(merged, own)) data.matches.write(merged);
        if (!own) done.matches++;
        matches.set(match.id, merged);
      }
      const rulings = data.houseWords.merge(file.houseWords);
      done.houseWords += rulings.filter(({ isAllowed }) => isAllowed).length;
    }
    mergeLists(
      data.lists,
      files.flatMap(({ lists }) => lists),
      done,
    );
  };
  mustSave(() => allOrNothing(data.path, merge));
  players.finish();
  return done;
}

/** A match of format 2 came with the ids of only those players who were exported with it. */
function withSeatsOf(theirs: FinishedMatch, own: FinishedMatch): FinishedMatch {
  const seats = own.seats.map((seat, place) => {
    const player = theirs.seats[place]?.player;
    return seat.player || !player ? seat : { ...seat, player };
  });
  return { ...own, seats };
}
