import { join } from 'node:path';
import * as v from 'valibot';
import { Count, FinishedRound, Id } from '../engine/record.ts';
import { emptySummary, Summary, withRound } from '../engine/summary.ts';
import { storedNamesIn } from './folders.ts';
import type { Notices } from './notices.ts';
import { StoredFile } from './stored-file.ts';

export const roundsPerPage = 50;

const Page = v.object({ rounds: v.array(FinishedRound) });

/** The summary, and how far into the history it has counted. */
const Index = v.object({
  page: v.pipe(Count, v.minValue(1)),
  counted: Count,
  lastIds: v.array(Id),
  summary: Summary,
});
type Index = v.InferOutput<typeof Index>;

/**
 * A player's finished rounds, in pages of bounded size. The pages are the truth: the summary is
 * brought up to date from them, and so is rebuilt if it is lost.
 */
export class History {
  readonly #indexFile: StoredFile<Index>;

  constructor(
    readonly folder: string,
    readonly notices: Notices,
  ) {
    this.#indexFile = new StoredFile(join(folder, 'summary.json'), Index, notices);
  }

  /** Counts `unsaved` rounds too, unless they have reached the history after all. */
  summary(unsaved: readonly FinishedRound[]): Summary {
    const { summary, lastIds } = this.#caughtUp(this.#indexFile.read());
    return unsaved.filter(({ id }) => !lastIds.includes(id)).reduce(withRound, summary);
  }

  /** Page numbers, oldest first. */
  pages(): number[] {
    const numbers = storedNamesIn(join(this.folder, 'history')).map(Number);
    return numbers.filter(Number.isInteger).sort((one, other) => one - other);
  }

  page(number: number): FinishedRound[] {
    return this.#pageFile(number).read()?.rounds ?? [];
  }

  /** Call under the player's lock. Adding a round that was just added does nothing. */
  add(round: FinishedRound): void {
    let index = this.#caughtUp(this.#indexFile.readForUpdate());
    if (!index.lastIds.includes(round.id)) {
      if (index.counted >= roundsPerPage) index = { ...index, page: index.page + 1 };
      const file = this.#pageFile(index.page);
      const rounds = file.readForUpdate()?.rounds ?? [];
      file.write({ rounds: [...rounds, round] });
      index = counting({ ...index, counted: rounds.length }, round);
    }
    this.#indexFile.write(index);
  }

  #caughtUp(stored: Index | undefined): Index {
    let index = stored ?? { page: 1, counted: 0, lastIds: [], summary: emptySummary() };
    // Listing the folder is for a rebuild only, where a lost page must not hide those after it.
    const lastPage = stored ? 0 : (this.pages().at(-1) ?? 0);
    while (true) {
      index = this.page(index.page).slice(index.counted).reduce(counting, index);
      if (index.page >= lastPage && !this.#pageFile(index.page + 1).exists()) return index;
      index = { ...index, page: index.page + 1, counted: 0 };
    }
  }

  #pageFile(number: number) {
    const name = `${String(number).padStart(6, '0')}.json`;
    return new StoredFile(join(this.folder, 'history', name), Page, this.notices);
  }
}

function counting(index: Index, round: FinishedRound): Index {
  return {
    page: index.page,
    counted: index.counted + 1,
    lastIds: [...index.lastIds, round.id].slice(-roundsPerPage),
    summary: withRound(index.summary, round),
  };
}
