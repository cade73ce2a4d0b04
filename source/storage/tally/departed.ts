import { existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from 'es-toolkit/util';
import * as v from 'valibot';
import { Count, Id, Result } from '../../engine/record.ts';
import type { Tally } from '../../progress/summary.ts';
import { unlessRefused } from '../../text/input-error.ts';
import { beforeChanging } from '../files/all-or-nothing.ts';
import { setAside, storedNamesIn } from '../files/folders.ts';
import type { Notices } from '../files/notices.ts';
import { Store } from '../files/store.ts';
import { readTextFile } from '../given/text-file.ts';
import { idOfText } from '../ids.ts';
import { parseResults } from './results-format.ts';

/** All that stays of a deleted player: enough to count their rounds once, even if they come back. */
export const Departure = v.object({
  key: Id,
  ids: v.array(Id),
  rounds: v.array(v.object({ id: Id, game: Id, outcome: Result.entries.outcome })),
  /** Scramble rounds of players deleted before format 3, of which only the count was kept. */
  uncounted: v.optional(v.object({ wins: Count, losses: Count })),
});
export type Departure = v.InferOutput<typeof Departure>;

/** The one game that had an all-players tally in a file of its own, before format 3. */
export const gameOfOldTally = 'scramble';

export class Departures {
  readonly #folder: string;
  readonly #oldTally: string;

  constructor(
    dataFolder: string,
    readonly notices: Notices,
    /** The sum of the players who are here. */
    readonly present: (game: string) => Tally,
  ) {
    this.#folder = join(dataFolder, 'departed');
    this.#oldTally = join(dataFolder, `everyone-${gameOfOldTally}.txt`);
  }

  get count(): number {
    return storedNamesIn(this.#folder).length;
  }

  all(): Departure[] {
    const stored = storedNamesIn(this.#folder).flatMap((key) => this.#file(key).read() ?? []);
    const old = stored.some(({ key }) => key === this.#oldKey()) ? undefined : this.#fromOldTally();
    return old ? [...stored, old] : stored;
  }

  add(departure: Departure): void {
    this.#file(departure.key).replace(departure);
  }

  /** Call before any round is added or deleted: after that, the old file's share cannot be told. */
  absorbOldTally(): void {
    if (!existsSync(this.#oldTally)) return;
    const old = this.all().find(({ key }) => key === this.#oldKey());
    if (old) this.add(old);
    beforeChanging(this.#oldTally);
    rmSync(this.#oldTally, { force: true });
  }

  /** The same until the old file is gone, and unlike that of another computer. */
  #oldKey(): string | undefined {
    const [, stats] = attempt(() => existsSync(this.#oldTally) && statSync(this.#oldTally));
    return stats ? idOfText(`${stats.mtimeMs}`) : undefined;
  }

  #fromOldTally(): Departure | undefined {
    const [path, key] = [this.#oldTally, this.#oldKey()];
    const damaged = () => attempt(() => setAside(path, this.notices));
    const old = key && unlessRefused(() => parseResults(readTextFile(path), path).tally, damaged);
    if (!key || !old) return undefined;
    const here = this.present(gameOfOldTally);
    const [wins, losses] = [
      Math.max(0, old.wins - here.wins),
      Math.max(0, old.losses - here.losses),
    ];
    return wins + losses > 0
      ? { key, ids: [], rounds: [], uncounted: { wins, losses } }
      : undefined;
  }

  #file(key: string): Store<Departure> {
    const format = { schema: Departure, isBackedUp: true };
    return new Store(join(this.#folder, `${key}.json`), format, this.notices);
  }
}
