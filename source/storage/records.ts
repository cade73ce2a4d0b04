import { join } from 'node:path';
import { uniqBy } from 'es-toolkit/array';
import * as v from 'valibot';
import { FinishedRound } from '../engine/record.ts';
import type { Summary } from '../progress/summary.ts';
import { type BookEntry, Lesson, WordBook, withLesson } from '../progress/word-book.ts';
import { storedNamesIn } from './folders.ts';
import { RoundOfFormat1 } from './format-1.ts';
import { History, roundsPerPage } from './history.ts';
import { withDataLock } from './lock.ts';
import type { Notices } from './notices.ts';
import { Saves } from './saves.ts';
import { type Format, Store } from './store.ts';
import { issueTicket, redeemTicket } from './tally-tickets.ts';

/** A finished round, and what is still to be done with it. */
const Entry = v.object({
  round: FinishedRound,
  isInHistory: v.optional(v.boolean()),
  lesson: v.optional(Lesson),
  /** Results files that it counts in. Each gets a ticket, which is gone once the round is counted. */
  tallies: v.array(v.object({ path: v.string(), hasTicket: v.boolean() })),
});
export type Entry = v.InferOutput<typeof Entry>;

const TallyOfFormat1 = v.pipe(
  v.string(),
  v.transform((path) => ({ path, hasTicket: true })),
);

const entryFormat: Format<Entry> = {
  schema: Entry,
  migrations: {
    1: v.parser(v.looseObject({ round: RoundOfFormat1, tallies: v.array(TallyOfFormat1) })),
  },
};

const bookFormat: Format<{ words: BookEntry[] }> = {
  schema: v.object({ words: WordBook }),
  defaults: { words: [] },
  isBackedUp: true,
};

/**
 * Everything that a player's rounds change. A finished round touches several files, so it is first
 * written whole to `finished/`. Each later step can be repeated safely, and the next start repeats
 * them after a kill: that is how every round is counted exactly once.
 */
export class Records {
  readonly history: History;
  readonly saves: Saves;
  readonly #book: Store<{ words: BookEntry[] }>;
  /** Rounds that the disk has refused so far. They still count while the game is open. */
  readonly #unwritten = new Set<Entry>();
  #summary: Summary | undefined;

  constructor(
    readonly folder: string,
    readonly notices: Notices,
  ) {
    this.history = new History(folder, notices);
    this.saves = new Saves(join(folder, 'unfinished'), join(folder, 'player'), notices);
    this.#book = new Store(join(folder, 'words.json'), bookFormat, notices);
  }

  /** As last read; other processes may have added to it. */
  summary(): Summary {
    this.#summary ??= this.history.summary(this.#notInHistory());
    return this.#summary;
  }

  /** Every finished round, read only as far back as it is asked for. */
  *newestFirst(): Generator<FinishedRound, undefined> {
    yield* this.#notInHistory().reverse();
    for (const page of this.history.pages().reverse()) yield* this.history.page(page).toReversed();
  }

  /** A game's latest rounds, the newest first. It looks a few pages back, and no further. */
  latest(game: string, count: number): FinishedRound[] {
    const found = [];
    let seen = 0;
    for (const round of this.newestFirst()) {
      if (found.length >= count || ++seen > 4 * roundsPerPage) break;
      if (round.game === game) found.push(round);
    }
    return found;
  }

  /** Finished rounds that have not yet reached every file, the oldest first. */
  pending(): Entry[] {
    return [...this.#written(), ...this.#unwritten];
  }

  book(): BookEntry[] {
    return this.pending().reduce(
      (words, { round, lesson }) =>
        lesson ? withLesson(words, lesson, round.day, round.id) : words,
      this.#book.read()?.words ?? [],
    );
  }

  learn(lesson: Lesson, today: string): boolean {
    return this.notices.trySaving(() => this.locked(() => this.#addLesson(lesson, today)));
  }

  unlearn(word: string): boolean {
    const without = (words: BookEntry[]) => words.filter((entry) => entry.word !== word);
    return this.notices.trySaving(() => this.locked(() => this.#book.update('words', without)));
  }

  /** Adds rounds and words from another computer. A word that is here already stays as it is. */
  merge(rounds: readonly FinishedRound[], words: readonly BookEntry[]): void {
    this.locked(() => {
      const known = new Set([...this.newestFirst()].map(({ id }) => id));
      const fresh = rounds.filter(({ id }) => !known.has(id));
      if (fresh.length > 0) this.history.merge(fresh);
      const own = this.book();
      const merged = uniqBy([...own, ...words], ({ word }) => word);
      if (merged.length > own.length) this.#book.update('words', () => merged);
    });
    this.forget();
  }

  /** One write, after which a kill loses nothing and the round counts. `refresh` does the rest. */
  finish(entry: Entry): void {
    const write = () => this.#entryFile(entry.round.id).replace(entry);
    if (this.notices.trySaving(write)) this.#unwritten.delete(entry);
    else this.#unwritten.add(entry);
    this.forget();
  }

  /** Makes the next `summary` come from the disk. */
  forget(): void {
    this.#summary = undefined;
  }

  /** Completes whatever is pending, from this process or from one that was killed. */
  refresh(): void {
    this.forget();
    for (const entry of [...this.#unwritten]) this.finish(entry);
    if (this.#written().length === 0 && !this.history.isRebuilt) return;
    this.notices.trySaving(() =>
      this.locked(() => {
        for (const entry of this.#written()) this.#settle(entry);
        this.history.keepRebuilt();
      }),
    );
  }

  locked<Value>(action: () => Value): Value {
    return withDataLock(this.saves.lock, action);
  }

  #settle({ round, isInHistory, lesson, tallies }: Entry): void {
    const succeeds = (step: () => void) => this.notices.trySaving(step);
    this.saves.remove(round.id);
    if (!isInHistory) this.history.add(round);
    const isLearned = !lesson || succeeds(() => this.#addLesson(lesson, round.day, round.id));
    const ticketed = tallies.map(({ path, hasTicket }) => ({
      path,
      hasTicket: hasTicket || succeeds(() => issueTicket(path, round)),
    }));
    const file = this.#entryFile(round.id);
    const left = { round, isInHistory: true, lesson: isLearned ? undefined : lesson };
    // A ticket may be used only once it is on record, or a kill would lead to a second one.
    if (!isLearned || ticketed.length > 0) file.replace({ ...left, tallies: ticketed });
    const uncounted = ticketed.filter(
      ({ path, hasTicket }) => !hasTicket || !succeeds(() => redeemTicket(path, round)),
    );
    if (isLearned && uncounted.length === 0) file.remove();
  }

  #addLesson(lesson: Lesson, today: string, roundId?: string): void {
    this.#book.update('words', (words) => withLesson(words, lesson, today, roundId));
  }

  #notInHistory(): FinishedRound[] {
    return this.pending().flatMap(({ round, isInHistory }) => (isInHistory ? [] : round));
  }

  #written(): Entry[] {
    return storedNamesIn(join(this.folder, 'finished'))
      .flatMap((id) => this.#entryFile(id).read() ?? [])
      .sort((one, other) => Date.parse(one.round.finishedAt) - Date.parse(other.round.finishedAt));
  }

  #entryFile(id: string): Store<Entry> {
    return new Store(join(this.folder, 'finished', `${id}.json`), entryFormat, this.notices);
  }
}
