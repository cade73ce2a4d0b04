import { join } from 'node:path';
import * as v from 'valibot';
import { Count, Moment } from '../engine/record.ts';
import { MatchState, type Seat } from '../engine/turns.ts';
import { storedNamesIn } from './folders.ts';
import type { Notices } from './notices.ts';
import { Holder, SaveFolder } from './save-folder.ts';
import { Series } from './saves.ts';
import { Store } from './store.ts';

/** `options` are as they were asked for, to play again with. */
const MatchSave = v.object({ match: MatchState, options: Series.entries.options, holder: Holder });
export type MatchSave = v.InferOutput<typeof MatchSave>;

export const FinishedMatch = v.object({
  ...MatchState.entries,
  scores: v.array(Count),
  /** By seat. More than one is a tie. */
  winners: v.array(Count),
  finishedAt: Moment,
});
export type FinishedMatch = v.InferOutput<typeof FinishedMatch>;

const finishedFormat = { schema: FinishedMatch, isBackedUp: true };

/** The matches of this computer. Each is one file, written once, so it counts once for every seat. */
export class Matches {
  readonly saves: SaveFolder<MatchSave>;

  constructor(
    readonly folder: string,
    readonly notices: Notices,
  ) {
    const [saves, format] = [join(folder, 'unfinished'), { schema: MatchSave }];
    this.saves = new SaveFolder(saves, folder, notices, format, ({ match }) => match.id);
  }

  /** The oldest first. */
  finished(): FinishedMatch[] {
    return storedNamesIn(join(this.folder, 'finished'))
      .flatMap((id) => this.#file(id).read() ?? [])
      .sort((one, other) => Date.parse(one.finishedAt) - Date.parse(other.finishedAt));
  }

  isFinished(id: string): boolean {
    return this.#file(id).exists();
  }

  finish(match: FinishedMatch): void {
    this.#file(match.id).replace(match);
    this.saves.remove(match.id);
  }

  /**
   * Drops the matches that were a deleted player's alone. In other people's, the name stays, but no
   * claim that a namesake could inherit.
   */
  forget(folder: string): void {
    const isTheirs = (seat: Seat) => seat.folder === folder;
    const unclaimed = (seat: Seat) => (isTheirs(seat) ? { ...seat, folder: undefined } : seat);
    const isAlone = ({ seats }: MatchState) =>
      seats.every((seat) => isTheirs(seat) || !seat.folder);
    for (const { match } of this.saves.all())
      if (match.seats.some(isTheirs) && isAlone(match)) this.saves.remove(match.id);
    for (const match of this.finished().filter(({ seats }) => seats.some(isTheirs))) {
      if (isAlone(match)) this.#file(match.id).remove();
      else this.finish({ ...match, seats: match.seats.map(unclaimed) });
    }
  }

  #file(id: string): Store<FinishedMatch> {
    return new Store(join(this.folder, 'finished', `${id}.json`), finishedFormat, this.notices);
  }
}
