import { join } from 'node:path';
import { attempt } from 'es-toolkit/util';
import * as v from 'valibot';
import type { FinishedRound } from '../../engine/record.ts';
import { isRound, type Note } from '../../progress/notes.ts';
import { emptySummary, Summary, summaryAfter } from '../../progress/summary.ts';
import { bookAfter, type Card } from '../../progress/word-book.ts';
import { withDataLock } from '../files/lock.ts';
import type { Notices } from '../files/notices.ts';
import { Saves } from '../saves.ts';
import { issueTicket, redeemTicket } from '../tally/tally-tickets.ts';
import { Derived } from './derived.ts';
import { History, type Order, roundsInSight, roundsPerPage } from './history.ts';
import { type HistoryFile, moveInto, type Page, pageOf } from './history-file.ts';

const summaryFold = {
  file: 'summary.json',
  schema: Summary,
  empty: emptySummary(),
  after: summaryAfter,
};
// Its cards were checked on their way into the history. Checking 20,000 again would hold up every start.
const cards = v.custom<Card[]>(
  (all) => Array.isArray(all) && all.every((card) => typeof card?.word === 'string'),
);
const bookFold = { file: 'book.json', schema: cards, empty: [], after: bookAfter };

/**
 * A player's history and what it adds up to. A round counts from the moment that it is written to
 * `finished/`. Each later step can be repeated safely, and the next start repeats them after a kill.
 */
export class Records {
  readonly history: History;
  readonly saves: Saves;
  readonly #summary: Derived<Summary>;
  readonly #book: Derived<Card[]>;
  #last: { summary?: Summary; book?: Card[] } = {};

  constructor(
    readonly folder: string,
    readonly notices: Notices,
  ) {
    this.history = new History(folder, notices);
    this.saves = new Saves(join(folder, 'unfinished'), join(folder, 'player'), notices);
    this.#summary = new Derived(this.history, summaryFold);
    this.#book = new Derived<Card[]>(this.history, bookFold);
  }

  /** As last read; other processes may have added to it. */
  summary(): Summary {
    this.#last.summary ??= this.#summary.get();
    return this.#last.summary;
  }

  book(): Card[] {
    this.#last.book ??= this.#book.get();
    return this.#last.book;
  }

  /** Makes the next `summary` and `book` look at the disk. */
  forget(): void {
    this.#last = {};
  }

  /** Every finished round, read only as far as it is asked for. */
  *rounds(order: Order): Generator<FinishedRound, undefined> {
    for (const happening of this.history.happenings(order)) if (isRound(happening)) yield happening;
  }

  /** A game's latest rounds, the newest first. It looks a few pages back, and no further. */
  latest(game: string, count: number): FinishedRound[] {
    const found = [];
    for (const round of this.#inSight()) {
      if (found.length >= count) break;
      if (round.game === game) found.push(round);
    }
    return found;
  }

  /** Reads what `latest` will look at, and yields after each page. */
  *readAhead(): Generator<undefined> {
    let seen = 0;
    for (const _ of this.#inSight()) if (seen++ % roundsPerPage === 0) yield;
  }

  /** Finished rounds that have not yet reached every results file. */
  pending(): Page[] {
    const { history } = this;
    const written = history.filesIn('finished').flatMap((file) => history.store(file).read() ?? []);
    return [...written, ...history.unwritten.values()];
  }

  note(...notes: Note[]): boolean {
    const page = pageOf(notes);
    const path = this.history.pathFor('recent', page);
    this.forget();
    return this.notices.trySaving(() => this.history.store({ path }).replace(page));
  }

  /** One write, after which a kill loses nothing and the round counts. `refresh` does the rest. */
  finish(round: FinishedRound, resultsFile?: string): void {
    const tallies = resultsFile ? [{ path: resultsFile, hasTicket: false }] : undefined;
    const page = { ...pageOf([round]), tallies };
    this.history.unwritten.set(this.history.pathFor('finished', page), page);
    this.#writeUnwritten();
  }

  /** Completes whatever is pending, from this process or from one that was killed. */
  refresh(): void {
    const { history, notices } = this;
    this.#writeUnwritten();
    for (const file of history.filesIn('finished')) notices.trySaving(() => this.#settle(file));
    // Nothing is lost if these fail: they only make the next start quick.
    attempt(() => {
      const files = history.namedFiles();
      this.#last = { summary: this.#summary.keep(files), book: this.#book.keep(files) };
      history.pack();
    });
  }

  locked<Value>(action: () => Value): Value {
    return withDataLock(this.saves.lock, action);
  }

  *#inSight(): Generator<FinishedRound> {
    let seen = 0;
    for (const round of this.rounds('newest first')) {
      if (++seen > roundsInSight) return;
      yield round;
    }
  }

  #writeUnwritten(): void {
    const { history } = this;
    this.forget();
    for (const [path, page] of history.unwritten) {
      const write = () => history.store({ path }).replace(page);
      if (this.notices.trySaving(write)) history.unwritten.delete(path);
    }
  }

  #settle(file: HistoryFile): void {
    const page = this.history.store(file).read();
    for (const { id } of page?.rounds ?? []) this.saves.remove(id);
    const isCounted = page && (!page.tallies?.length || this.locked(() => this.#count(file)));
    if (isCounted) moveInto(join(this.folder, 'recent'), file);
  }

  /** Adds a round to its results files, and says whether all of them have it now. */
  #count(file: HistoryFile): boolean {
    const succeeds = (step: () => void) => this.notices.trySaving(step);
    const store = this.history.store(file);
    const page = store.read();
    const [round] = page?.rounds ?? [];
    if (!page?.tallies || !round) return false;
    const tallies = page.tallies.map(({ path, hasTicket }) => ({
      path,
      hasTicket: hasTicket || succeeds(() => issueTicket(path, round)),
    }));
    // A ticket may be used only once it is on record, or a kill would lead to a second one.
    store.replace({ ...page, tallies });
    const isCounted = ({ path, hasTicket }: (typeof tallies)[number]) =>
      hasTicket && succeeds(() => redeemTicket(path, round));
    return tallies.filter(isCounted).length === tallies.length;
  }
}
