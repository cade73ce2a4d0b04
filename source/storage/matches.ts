import { join } from 'node:path';
import * as v from 'valibot';
import { Id } from '../engine/record.ts';
import { FinishedMatch, MatchState } from '../engine/turns.ts';
import { storedNamesIn } from './files/folders.ts';
import type { Notices } from './files/notices.ts';
import { Holder, SaveFolder } from './files/save-folder.ts';
import { Store } from './files/store.ts';
import { MatchOfFormat2 } from './format-2.ts';
import { Series } from './saves.ts';

const MatchSave = v.object({
  match: MatchState,
  /** As they were asked for, to play again with. */
  options: Series.entries.options,
  /** The player who began it, who can resume it though they may have no seat. */
  host: v.optional(Id),
  holder: Holder,
});
export type MatchSave = v.InferOutput<typeof MatchSave>;

const saveFormat = {
  schema: MatchSave,
  migrations: { 2: v.parser(v.looseObject({ match: MatchOfFormat2 })) },
};
const finishedFormat = {
  schema: FinishedMatch,
  migrations: { 2: v.parser(MatchOfFormat2) },
  isBackedUp: true,
};

/** The matches of this computer. Each is one file, so it counts once for every seat. */
export class Matches {
  readonly saves: SaveFolder<MatchSave>;
  /** What the disk has refused so far. They still count while the game is open. */
  readonly #unwritten = new Map<string, FinishedMatch>();

  constructor(
    readonly folder: string,
    readonly notices: Notices,
  ) {
    const saves = join(folder, 'unfinished');
    this.saves = new SaveFolder<MatchSave>(
      saves,
      folder,
      notices,
      saveFormat,
      ({ match }) => match.id,
    );
  }

  /** The oldest first. */
  finished(): FinishedMatch[] {
    const written = storedNamesIn(join(this.folder, 'finished'))
      .filter((id) => !this.#unwritten.has(id))
      .flatMap((id) => this.#file(id).read() ?? []);
    return [...written, ...this.#unwritten.values()].sort(
      (one, other) => Date.parse(one.finishedAt) - Date.parse(other.finishedAt),
    );
  }

  isFinished(id: string): boolean {
    return this.#unwritten.has(id) || this.#file(id).exists();
  }

  finish(match: FinishedMatch): void {
    this.#unwritten.set(match.id, match);
    this.refresh();
  }

  /** Tries again whatever could not be written. */
  refresh(): void {
    for (const match of this.#unwritten.values()) {
      if (this.notices.trySaving(() => this.write(match))) this.#unwritten.delete(match.id);
    }
  }

  write(match: FinishedMatch): void {
    this.#file(match.id).replace(match);
    this.saves.remove(match.id);
  }

  /** Drops the matches in which nobody who `isHere` has a seat. */
  forget(isHere: (id: string | undefined) => boolean): void {
    const isNobodys = ({ seats }: MatchState) => !seats.some(({ player }) => isHere(player));
    for (const { match } of this.saves.all()) if (isNobodys(match)) this.saves.remove(match.id);
    for (const { id } of this.finished().filter(isNobodys)) this.#file(id).remove();
  }

  #file(id: string): Store<FinishedMatch> {
    return new Store(join(this.folder, 'finished', `${id}.json`), finishedFormat, this.notices);
  }
}
