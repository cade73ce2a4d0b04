import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chunk } from 'es-toolkit/array';
import * as v from 'valibot';
import { FinishedRound, Id } from '../engine/record.ts';
import { addRound, copyOf, emptySummary, Summary } from '../progress/summary.ts';
import { namesIn, storedNamesIn } from './folders.ts';
import { RoundOfFormat1 } from './format-1.ts';
import type { Notices } from './notices.ts';
import { withRetries } from './retry.ts';
import { type Format, Store } from './store.ts';

export const roundsPerPage = 50;

const pageFormat: Format<{ rounds: FinishedRound[] }> = {
  schema: v.object({ rounds: v.array(FinishedRound) }),
  defaults: { rounds: [] },
  migrations: { 1: v.parser(v.object({ rounds: v.array(RoundOfFormat1) })) },
  isBackedUp: true,
};

/** `lastIds` are the rounds last counted, so that counting one again does nothing. */
const Counted = v.object({ summary: Summary, lastIds: v.array(Id) });
type Counted = v.InferOutput<typeof Counted>;

const summaryFormat: Format<Counted> = {
  schema: Counted,
  // Without ids it counts for nothing, and is made again from the pages.
  migrations: { 1: () => ({ summary: emptySummary(), lastIds: [] }) },
};

/** A player's finished rounds, in pages of bounded size, and a summary that can be made from them. */
export class History {
  /** Whether the summary had to be made again from the pages, and is not yet stored. */
  isRebuilt = false;
  readonly #summary: Store<Counted>;

  constructor(
    readonly folder: string,
    readonly notices: Notices,
  ) {
    this.#summary = new Store(join(folder, 'summary.json'), summaryFormat, notices);
  }

  /** Counts `pending` rounds too, unless they have reached the history after all. */
  summary(pending: readonly FinishedRound[]): Summary {
    return this.#countedWith(pending).summary;
  }

  /** Page numbers, oldest first. */
  pages(): number[] {
    const numbers = storedNamesIn(this.#pages).map(Number);
    return numbers.filter(Number.isInteger).sort((one, other) => one - other);
  }

  page(number: number): FinishedRound[] {
    return this.#page(number).read()?.rounds ?? [];
  }

  /** Call under the player's lock. Adding a round that was just added does nothing. */
  add(round: FinishedRound): void {
    const counted = this.#countedWith([round]);
    const last = this.pages().at(-1) ?? 1;
    const page = this.#page(last);
    const rounds = page.read()?.rounds ?? [];
    const isFull = rounds.length >= roundsPerPage;
    if (![...this.page(last - 1), ...rounds].some(({ id }) => id === round.id)) {
      (isFull ? this.#page(last + 1) : page).update('rounds', (before) => [...before, round]);
    }
    this.#summary.replace(counted);
    this.isRebuilt = false;
  }

  /** Call under the player's lock. */
  keepRebuilt(): void {
    if (this.isRebuilt) this.#summary.replace(this.#countedWith([]));
    this.isRebuilt = false;
  }

  /**
   * Call under the player's lock. Puts `rounds` in their places by date. The new pages are written
   * aside and swapped in whole, so a kill leaves the old history or the new.
   */
  merge(rounds: readonly FinishedRound[]): void {
    const [main, merged] = [join(this.folder, 'history'), join(this.folder, 'history-merged')];
    const [unfinished, old] = [`${merged}.tmp-new`, `${main}.tmp-old`];
    const own = this.pages().flatMap((number) => this.#page(number).readForUpdate()?.rounds ?? []);
    const all = [...own, ...rounds].sort(
      (one, other) => Date.parse(one.finishedAt) - Date.parse(other.finishedAt),
    );
    const move = (from: string, to: string) => withRetries(() => renameSync(from, to));
    if (this.#pages === merged) move(merged, main);
    for (const path of [merged, unfinished, old]) rmSync(path, { recursive: true, force: true });
    for (const [index, page] of chunk(all, roundsPerPage).entries())
      this.#page(index + 1, unfinished).replace({ rounds: page });
    for (const name of namesIn(main).filter((name) => name.includes('.damaged-')))
      cpSync(join(main, name), join(unfinished, name));
    this.#summary.remove();
    move(unfinished, merged);
    if (existsSync(main)) move(main, old);
    move(merged, main);
    rmSync(old, { recursive: true, force: true });
    this.#summary.replace(this.#countedWith([]));
  }

  /** A merge that was killed between its two renames has left the whole history under another name. */
  get #pages(): string {
    const main = join(this.folder, 'history');
    return !existsSync(main) && existsSync(`${main}-merged`) ? `${main}-merged` : main;
  }

  #countedWith(rounds: readonly FinishedRound[]): Counted {
    const { summary, lastIds } = this.#summary.read() ?? {};
    if (summary && lastIds?.length)
      return counting({ summary: rounds.length > 0 ? copyOf(summary) : summary, lastIds }, rounds);
    const rebuilt = { summary: emptySummary(), lastIds: [] };
    for (const page of this.pages()) counting(rebuilt, this.page(page));
    this.isRebuilt = rebuilt.lastIds.length > 0;
    return counting(rebuilt, rounds);
  }

  #page(number: number, folder = this.#pages) {
    const name = `${String(number).padStart(6, '0')}.json`;
    return new Store(join(folder, name), pageFormat, this.notices);
  }
}

function counting(counted: Counted, rounds: readonly FinishedRound[]): Counted {
  for (const round of rounds) {
    if (counted.lastIds.includes(round.id)) continue;
    addRound(counted.summary, round);
    counted.lastIds = [...counted.lastIds, round.id].slice(-roundsPerPage);
  }
  return counted;
}
