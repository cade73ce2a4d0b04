import { existsSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { chunk, sortBy } from 'es-toolkit/array';
import { faultOf } from '../../engine/soundness.ts';
import { type Happening, timeOf } from '../../progress/notes.ts';
import { storedNamesIn } from '../files/folders.ts';
import type { Notices } from '../files/notices.ts';
import { Store } from '../files/store.ts';
import {
  fileAt,
  type HistoryFile,
  moveFile,
  moveInto,
  nameFor,
  type Page,
  pageFormat,
  pageOf,
  totalWeight,
} from './history-file.ts';

export const roundsPerPage = 50;
/** How far back the coach looks for a game's latest rounds. */
export const roundsInSight = 4 * roundsPerPage;

/** In the order that a round passes through them. A killed import of format 2 left `history-merged`. */
type Place = 'finished' | 'recent' | 'history-merged' | 'history';

export type Files = { loose: HistoryFile[]; pages: HistoryFile[] };

export type Order = 'oldest first' | 'newest first';

/**
 * A player's rounds and notes. No file of them is ever rewritten: each is written once, and those
 * of `recent/` are later packed into a page. So it takes no lock, and no pause can undo another
 * window's write. The worst that a kill or a race leaves is a second copy, which reading skips.
 */
export class History {
  /** What the disk has refused so far, by its path. It still counts while the game is open. */
  readonly unwritten = new Map<string, Page>();
  /** The small files and the newest pages that have been read, by name. Each review looks at them. */
  readonly #remembered = new Map<string, Page>();

  constructor(
    readonly folder: string,
    readonly notices: Notices,
  ) {}

  filesIn(place: Place): HistoryFile[] {
    const folder = join(this.folder, place);
    return storedNamesIn(folder)
      .sort()
      .map((name) => fileAt(`${folder}${sep}${name}.json`, name));
  }

  /** Listed in the order that files move, so that none is missed while it does. */
  files(): Files {
    const book = join(this.folder, 'words.json');
    const [finished, recent] = [this.filesIn('finished'), this.filesIn('recent')];
    return {
      loose: [...recent, ...finished, ...[...this.unwritten.keys()].map((path) => fileAt(path))],
      pages: [
        ...(existsSync(book) ? [fileAt(book)] : []),
        ...this.filesIn('history-merged'),
        ...this.filesIn('history'),
      ],
    };
  }

  store({ path }: Pick<HistoryFile, 'path'>): Store<Page> {
    // A backup there could bring back a file that another window has just moved on.
    const isBackedUp = basename(dirname(path)) !== 'finished';
    return new Store(path, { ...pageFormat, isBackedUp }, this.notices);
  }

  /** Everything, each once, read only as far as it is asked for. */
  *happenings(order: Order): Generator<Happening, undefined> {
    const seen = new Set<string>();
    for (let isStale = true; isStale; ) {
      const { loose, pages } = this.files();
      const unread: HistoryFile[] = [];
      yield* this.merged([...pages, ...loose], order, unread, seen);
      isStale = this.haveMoved(unread);
    }
  }

  /** What `files` hold, in order of time. Those that cannot be read are put in `unread`. */
  *merged(
    files: readonly HistoryFile[],
    order: Order,
    unread: HistoryFile[],
    seen = new Set<string>(),
  ): Generator<Happening, undefined> {
    const isForward = order === 'oldest first';
    const edgeOf = (file: HistoryFile) => (isForward ? file.from : -file.until);
    const waiting = sortBy(isForward ? files : files.toReversed(), [edgeOf]);
    let held: { happening: Happening; place: number }[] = [];
    for (const [index, file] of waiting.entries()) {
      const page = this.#read(file, !isForward && seen.size + held.length <= roundsInSight);
      if (!page) unread.push(file);
      // Format 2 let an import store rounds that no game could have made.
      const all = [
        ...(page?.rounds.filter((round) => !faultOf(round)) ?? []),
        ...(page?.notes ?? []),
      ];
      for (const happening of isForward ? all : all.reverse())
        held.push({ happening, place: isForward ? timeOf(happening) : -timeOf(happening) });
      const next = waiting[index + 1];
      if (next && !next.isNamed) continue;
      const edge = next ? edgeOf(next) : Number.POSITIVE_INFINITY;
      const ready = held.filter(({ place }) => place <= edge);
      held = held.filter(({ place }) => place > edge);
      for (const { happening } of ready.sort((one, other) => one.place - other.place)) {
        if (seen.has(happening.id)) continue;
        seen.add(happening.id);
        yield happening;
      }
    }
  }

  /** Whether another window moved or packed one of these files before it could be read. */
  haveMoved(unread: readonly HistoryFile[]): boolean {
    const isListed = ({ path }: HistoryFile) =>
      storedNamesIn(dirname(path)).includes(basename(path, '.json'));
    return !unread.every(isListed);
  }

  pathFor(place: Place, page: Page, weight?: number): string {
    return join(this.folder, place, nameFor(page, weight));
  }

  /** Adds what came from elsewhere, in pages of its own. */
  add(happenings: readonly Happening[]): void {
    for (const some of chunk(sortBy(happenings, [timeOf]), roundsPerPage).map(pageOf))
      this.store({ path: this.pathFor('history', some) }).replace(some);
  }

  /** The files, once the pages of earlier formats have the names that spare reading all of them. */
  namedFiles(): Files {
    const files = this.files();
    const old = [...files.pages, ...this.filesIn('recent')].filter(({ isNamed }) => !isNamed);
    for (const file of old) {
      const page = this.#read(file);
      if (page) moveFile(file.path, this.pathFor('history', page, file.weight));
    }
    return old.length > 0 ? this.files() : files;
  }

  /** Makes one page of the recent files, once there are enough. */
  pack(): void {
    const recent = this.filesIn('recent');
    if (recent.length < roundsPerPage) return;
    const files = recent.filter((file) => this.#read(file));
    const page = pageOf([...this.merged(files, 'oldest first', [])]);
    this.store({ path: this.pathFor('history', page, totalWeight(files)) }).replace(page);
    for (const file of files) this.store(file).remove();
    this.#remembered.clear();
  }

  /** Takes over the files of another history. */
  absorb(other: History): void {
    other.namedFiles();
    for (const place of ['finished', 'recent', 'history'] as const)
      for (const file of other.filesIn(place)) moveInto(join(this.folder, place), file);
  }

  #read(file: HistoryFile, isAmongNewest = false): Page | undefined {
    const name = basename(file.path);
    const page =
      this.unwritten.get(file.path) ?? this.#remembered.get(name) ?? this.store(file).read();
    if (page && file.isNamed && (isAmongNewest || page.rounds.length + page.notes.length === 1))
      this.#remembered.set(name, page);
    return page;
  }
}
