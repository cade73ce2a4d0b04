import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { FinishedRound } from '../engine/record.ts';
import type { Summary } from '../engine/summary.ts';
import { type BookEntry, Lesson, WordBook, withLesson } from '../engine/word-book.ts';
import { ensureWritable, storedNamesIn } from './folders.ts';
import { History } from './history.ts';
import { withLock } from './lock.ts';
import type { Notices } from './notices.ts';
import { Results, ticketFor } from './results.ts';
import { Saves } from './saves.ts';
import { StoredFile } from './stored-file.ts';

const Entry = v.object({
  round: FinishedRound,
  lesson: v.optional(Lesson),
  /** Results files that the round counts in. */
  tallies: v.array(v.string()),
  isInHistory: v.optional(v.boolean()),
});
export type Entry = v.InferOutput<typeof Entry>;

const Book = v.object({ words: WordBook });

/**
 * Everything that a player's rounds change. A finished round touches several files, so it is first
 * written whole to `finished/`. Each later step can be repeated safely, and the next start repeats
 * them after a kill: that is how every round is counted exactly once.
 */
export class Ledger {
  readonly history: History;
  readonly saves: Saves;
  readonly #book: StoredFile<{ words: BookEntry[] }>;
  /** Rounds that the disk has refused so far. They still count while the game is open. */
  #unsaved: Entry[] = [];
  readonly #committed = new WeakSet<Entry>();
  #summary: Summary | undefined;

  constructor(
    readonly folder: string,
    readonly notices: Notices,
  ) {
    this.history = new History(folder, notices);
    this.saves = new Saves(join(folder, 'unfinished'), notices);
    this.#book = new StoredFile(join(folder, 'words.json'), Book, notices);
  }

  /** As last read; `refresh` picks up what other processes have added. */
  summary(): Summary {
    this.#summary ??= this.history.summary(this.unsavedRounds());
    return this.#summary;
  }

  unsavedRounds(): FinishedRound[] {
    return this.#unsaved.map((entry) => entry.round);
  }

  book(): BookEntry[] {
    return this.#book.read()?.words ?? [];
  }

  learn(lesson: Lesson, today: string): boolean {
    return this.notices.trySaving(() => this.locked(() => this.#addLesson(lesson, today)));
  }

  finish(entry: Entry): void {
    this.#unsaved.push(entry);
    this.refresh();
  }

  /** Completes whatever is pending, from this process or from one that was killed. */
  refresh(): void {
    this.#summary = undefined;
    const pending = join(this.folder, 'finished');
    const fileFor = (id: string) =>
      new StoredFile(join(pending, `${id}.json`), Entry, this.notices);
    if (this.#unsaved.length === 0 && storedNamesIn(pending).length === 0) return;
    this.notices.trySaving(() =>
      this.locked(() => {
        for (const entry of this.#unsaved) this.#commit(entry, fileFor(entry.round.id));
        const entries = storedNamesIn(pending).flatMap((id) => fileFor(id).read() ?? []);
        entries.sort(
          (one, other) => Date.parse(one.round.finishedAt) - Date.parse(other.round.finishedAt),
        );
        for (const entry of entries) this.#settle(entry, fileFor(entry.round.id));
      }),
    );
  }

  locked<Value>(action: () => Value): Value {
    ensureWritable(this.folder);
    return withLock(join(this.folder, 'player'), action);
  }

  #commit(entry: Entry, file: StoredFile<Entry>): void {
    // Another process may have settled it since, and new tickets would count it again.
    if (this.#committed.has(entry)) return;
    for (const tally of entry.tallies) {
      this.notices.trySaving(() => writeFileSync(ticketFor(tally, entry.round.id), ''));
    }
    file.write(entry);
    this.#committed.add(entry);
  }

  #settle(entry: Entry, file: StoredFile<Entry>): void {
    const { round, lesson, tallies } = entry;
    this.saves.remove(round.id);
    if (!entry.isInHistory) this.history.add(round);
    this.#unsaved = this.#unsaved.filter((other) => other.round.id !== round.id);

    const learned = this.notices.trySaving(
      () => lesson && this.#addLesson(lesson, round.day, round.id),
    );
    const untallied = tallies.filter(
      (tally) => !this.notices.trySaving(() => addToTally(tally, round)),
    );
    if (learned && untallied.length === 0) file.remove();
    else
      file.write({
        round,
        lesson: learned ? undefined : lesson,
        tallies: untallied,
        isInHistory: true,
      });
  }

  #addLesson(lesson: Lesson, today: string, roundId?: string): void {
    const words = this.#book.readForUpdate()?.words ?? [];
    this.#book.write({ words: withLesson(words, lesson, today, roundId) });
  }
}

function addToTally(path: string, round: FinishedRound): void {
  const ticket = ticketFor(path, round.id);
  if (!existsSync(ticket)) return;
  resultsWith(path, [round]).save(ticket);
}

/** A results file with these rounds counted in it, but not yet saved. */
export function resultsWith(path: string, rounds: readonly FinishedRound[]): Results {
  const results = new Results(path);
  for (const { outcome } of rounds) {
    if (outcome === 'won') results.won();
    else results.lost();
  }
  return results;
}
