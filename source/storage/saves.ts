import { statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { Count, RoundState, Word } from '../engine/record.ts';
import { storedNamesIn } from './folders.ts';
import { RoundOfFormat1 } from './format-1.ts';
import type { Notices } from './notices.ts';
import { isRunning } from './processes.ts';
import { type Format, Store } from './store.ts';

/** How to deal the rounds that follow this one. */
const Series = v.object({
  options: v.record(v.string(), v.optional(v.union([v.string(), v.boolean()]))),
  seed: v.string(),
  /** Whether the player gave the seed, so that their history must not change the deal. */
  isSeeded: v.boolean(),
  /** How many rounds came before this one. */
  place: Count,
  /** The answers that those rounds missed. */
  missed: v.optional(v.array(Word)),
  /** The points that they scored. */
  score: v.optional(Count),
  /** The words of its list, or of the word book, that it is limited to. */
  only: v.optional(v.array(Word)),
});
export type Series = v.InferOutput<typeof Series>;

const Save = v.object({
  round: RoundState,
  series: v.optional(Series),
  /** The process that is playing it. A lock would go stale while that process is suspended. */
  holder: v.optional(v.object({ pid: Count, savedAt: Count })),
});
export type Save = v.InferOutput<typeof Save>;

const format: Format<Save> = {
  schema: Save,
  migrations: { 1: v.parser(v.looseObject({ round: RoundOfFormat1 })) },
};

/** A player's unfinished rounds, a file each. */
export class Saves {
  #last: Store<Save> | undefined;

  constructor(
    readonly folder: string,
    readonly notices: Notices,
  ) {}

  /** The most recently saved first, read only as far as they are asked for. */
  *all(): Generator<Save> {
    const savedAt = (id: string) =>
      statSync(this.#file(id).path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const ids = storedNamesIn(this.folder).map((id) => ({ id, time: savedAt(id) }));
    for (const { id } of ids.sort((one, other) => other.time - one.time)) {
      const save = this.read(id);
      if (save) yield save;
    }
  }

  ofDaily(date: string, part: number): Save | undefined {
    return [...this.all()].find(
      ({ round }) => round.daily?.date === date && round.daily.part === part,
    );
  }

  read(id: string): Save | undefined {
    return this.#file(id).read();
  }

  write({ round, series }: Save, isHeld: boolean): void {
    const holder = isHeld ? { pid: process.pid, savedAt: Date.now() } : undefined;
    this.#file(round.id).replace({ round, series, holder });
  }

  remove(id: string): void {
    this.#file(id).remove();
  }

  #file(id: string): Store<Save> {
    const path = join(this.folder, `${id}.json`);
    if (this.#last?.path !== path) this.#last = new Store(path, format, this.notices);
    return this.#last;
  }
}

export function isHeldElsewhere({ holder }: Save): boolean {
  return (
    holder !== undefined && holder.pid !== process.pid && isRunning(holder.pid, holder.savedAt)
  );
}
