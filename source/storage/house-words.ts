import { join } from 'node:path';
import * as v from 'valibot';
import { Count, Word } from '../engine/record.ts';
import { withDataLock } from './files/lock.ts';
import { mustSave, type Notices } from './files/notices.ts';
import { type Format, Store } from './files/store.ts';
import { HouseWordsOfFormat2 } from './format-2.ts';
import { timeAfter } from './names.ts';

/** The latest ruling on a word. One that was removed is remembered, so that no import brings it back. */
export const Ruling = v.object({ word: Word, isAllowed: v.boolean(), changedAt: Count });
export type Ruling = v.InferOutput<typeof Ruling>;

const format: Format<{ words: Ruling[] }> = {
  schema: v.object({ words: v.array(Ruling) }),
  defaults: { words: [] },
  migrations: { 2: v.parser(v.object({ words: HouseWordsOfFormat2 })) },
  isBackedUp: true,
};

/** Words that the players of this computer have agreed to accept. */
export class HouseWords {
  readonly #file: Store<{ words: Ruling[] }>;
  #known: string[] | undefined;

  constructor(folder: string, notices: Notices) {
    this.#file = new Store(join(folder, 'house-words.json'), format, notices);
  }

  rulings(): Ruling[] {
    return this.#file.read()?.words ?? [];
  }

  all(): string[] {
    this.#known = this.rulings().flatMap(({ word, isAllowed }) => (isAllowed ? word : []));
    return this.#known;
  }

  /** As last read, since a deal asks about hundreds of words. */
  readonly has = (word: string): boolean => (this.#known ?? this.all()).includes(word);

  rule(word: string, isAllowed: boolean): void {
    const before = this.rulings().find((ruling) => ruling.word === word);
    mustSave(() => this.merge([{ word, isAllowed, changedAt: timeAfter(before?.changedAt) }]));
  }

  /** Takes those of `rulings` that are later than ours, and gives them. */
  merge(rulings: readonly Ruling[]): Ruling[] {
    const byWord = (all: readonly Ruling[]) => new Map(all.map((ruling) => [ruling.word, ruling]));
    const own = byWord(this.rulings());
    const rank = (ruling?: Ruling) =>
      ruling ? 2 * ruling.changedAt + (ruling.isAllowed ? 1 : 0) : -1;
    const later = rulings.filter((ruling) => rank(ruling) > rank(own.get(ruling.word)));
    const update = () =>
      this.#file.update('words', (words) => [...byWord([...words, ...later]).values()]);
    if (later.length > 0) withDataLock(this.#file.path, update);
    this.all();
    return later;
  }
}
