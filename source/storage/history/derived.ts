import { join } from 'node:path';
import * as v from 'valibot';
import { Count } from '../../engine/record.ts';
import type { Happening } from '../../progress/notes.ts';
import { Store } from '../files/store.ts';
import type { Files, History } from './history.ts';
import { type HistoryFile, totalWeight } from './history-file.ts';

/** Something that is worked out from a history, a few happenings at a time. */
export type Fold<State> = {
  file: string;
  schema: v.GenericSchema<unknown, State>;
  empty: State;
  after(state: State, happenings: Iterable<Happening>): State;
};

/** `weight` is that of all the files counted, and `loose` has those of the unpacked ones. */
type Counted<State> = { state: State; weight: number; loose: number[] };

/** A fold with a file that remembers it. If that does not fit the history, it is worked out again. */
export class Derived<State> {
  readonly #file: Store<{ derived?: Counted<State> }>;
  #last: Counted<State> | undefined;
  #stored: Counted<State> | undefined;

  constructor(
    readonly history: History,
    readonly fold: Fold<State>,
  ) {
    const counted = v.object({ state: fold.schema, weight: Count, loose: v.array(Count) });
    const format = { schema: v.object({ derived: v.optional(counted) }) };
    this.#file = new Store(join(history.folder, fold.file), format, history.notices);
  }

  get({ loose, pages } = this.history.files()): State {
    const isIn = (counted: Counted<State>, file: HistoryFile) =>
      counted.loose.includes(file.weight);
    const ifFitting = (counted?: Counted<State>) =>
      counted?.weight ===
      totalWeight([...pages, ...loose.filter((file) => counted && isIn(counted, file))])
        ? counted
        : undefined;
    const base = ifFitting(this.#last) ?? ifFitting(this.#readStored());
    const fresh = base ? loose.filter((file) => !isIn(base, file)) : [...pages, ...loose];
    if (fresh.length === 0) {
      this.#last = base;
      return base?.state ?? this.fold.empty;
    }
    const unread: HistoryFile[] = [];
    const happenings = this.history.merged(fresh, 'oldest first', unread);
    const state = this.fold.after(base?.state ?? this.fold.empty, happenings);
    if (this.history.haveMoved(unread)) return this.get();
    const wasRead = (file: HistoryFile) => !unread.includes(file);
    const weight = totalWeight([...pages, ...loose].filter(wasRead));
    this.#last = { state, weight, loose: loose.filter(wasRead).map((file) => file.weight) };
    return state;
  }

  /** Brings the file up to date. */
  keep(files: Files): State {
    const state = this.get(files);
    if (this.#last && this.#last !== this.#stored) this.#file.replace({ derived: this.#last });
    this.#stored = this.#last;
    return state;
  }

  #readStored(): Counted<State> | undefined {
    this.#stored = this.#file.read()?.derived;
    return this.#stored;
  }
}
