import { join } from 'node:path';
import { uniq } from 'es-toolkit/array';
import * as v from 'valibot';
import { Word } from '../engine/record.ts';
import { withDataLock } from './lock.ts';
import { mustSave, type Notices } from './notices.ts';
import { type Format, Store } from './store.ts';

const format: Format<{ words: string[] }> = {
  schema: v.object({ words: v.array(Word) }),
  defaults: { words: [] },
  isBackedUp: true,
};

/** Words that the players of this computer have agreed to accept. */
export class HouseWords {
  readonly #file: Store<{ words: string[] }>;
  #known: string[] | undefined;

  constructor(folder: string, notices: Notices) {
    this.#file = new Store(join(folder, 'house-words.json'), format, notices);
  }

  all(): string[] {
    this.#known = this.#file.read()?.words ?? [];
    return this.#known;
  }

  /** As last read, since a deal asks about hundreds of words. */
  readonly has = (word: string): boolean => (this.#known ?? this.all()).includes(word);

  change(change: (words: string[]) => string[]): void {
    const update = () => this.#file.update('words', (words) => uniq(change(words)));
    mustSave(() => withDataLock(this.#file.path, update));
    this.all();
  }
}
