import { statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { Count } from '../../engine/record.ts';
import { InputError, unlessRefused } from '../../text/input-error.ts';
import { storedNamesIn } from './folders.ts';
import { withDataLock } from './lock.ts';
import type { Notices } from './notices.ts';
import { isRunning } from './processes.ts';
import { type Format, Store } from './store.ts';

/** The process that is playing it. A lock would go stale while that process is suspended. */
export const Holder = v.optional(v.object({ pid: Count, savedAt: Count }));

type Held = { holder?: v.InferOutput<typeof Holder> };

/** Unfinished play, a file each, which one process at a time may hold. */
export class SaveFolder<Fields extends Held & Record<string, unknown>> {
  #last: Store<Fields> | undefined;

  constructor(
    readonly folder: string,
    /** What is locked while a save changes hands. */
    readonly lock: string,
    readonly notices: Notices,
    readonly format: Format<Fields>,
    readonly idOf: (save: Fields) => string,
  ) {}

  /** The most recently saved first, read only as far as they are asked for. */
  *all(): Generator<Fields> {
    const ids = storedNamesIn(this.folder).map((id) => ({ id, time: this.savedAt(id) }));
    for (const { id } of ids.sort((one, other) => other.time - one.time)) {
      const save = this.read(id);
      if (save) yield save;
    }
  }

  savedAt(id: string): number {
    return statSync(this.#file(id).path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  }

  read(id: string): Fields | undefined {
    return this.#file(id).read();
  }

  write(save: Fields, isHeld: boolean): void {
    const holder = isHeld ? { pid: process.pid, savedAt: Date.now() } : undefined;
    this.#file(this.idOf(save)).replace({ ...save, holder });
  }

  /** Holds a save for this process, unless `check` refuses because another window got there first. */
  claim(save: Fields, check: () => void): void {
    let refusal: string | undefined;
    const take = () => {
      check();
      this.write(save, true);
    };
    this.notices.trySaving(() =>
      withDataLock(this.lock, () =>
        unlessRefused(take, (reason) => {
          refusal = reason;
        }),
      ),
    );
    if (refusal) throw new InputError(refusal);
  }

  /** Takes over the saves of another folder. One that is open in another window stays that window's. */
  absorb(other: SaveFolder<Fields>): void {
    for (const save of other.all()) this.#file(this.idOf(save)).replace(save);
  }

  remove(id: string): void {
    this.#file(id).remove();
  }

  #file(id: string): Store<Fields> {
    const path = join(this.folder, `${id}.json`);
    if (this.#last?.path !== path) this.#last = new Store(path, this.format, this.notices);
    return this.#last;
  }
}

export function isHeldElsewhere({ holder }: Held): boolean {
  return (
    holder !== undefined && holder.pid !== process.pid && isRunning(holder.pid, holder.savedAt)
  );
}

/** A save as it was just read. It is refused if another window has finished, held or changed it. */
export function available<Save extends Held>(
  save: Save | undefined,
  isAsSeen = (_: Save) => true,
): Save {
  if (!save) throw new InputError('That round has been finished in another window.');
  if (isHeldElsewhere(save)) throw new InputError('That round is open in another window.');
  if (isAsSeen(save)) return save;
  throw new InputError('That round has moved on in another window. Open it again.');
}
