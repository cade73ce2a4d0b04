import { join } from 'node:path';
import * as v from 'valibot';
import { Id, Label } from '../engine/record.ts';
import { InputError } from '../text/input-error.ts';
import { printable, quote } from '../text/printable.ts';
import { isPhrase, type ListEntry } from '../words/lists/entry.ts';
import { idOfWords } from './dictionaries.ts';
import { storedNamesIn } from './folders.ts';
import { withDataLock } from './lock.ts';
import { mustSave, type Notices } from './notices.ts';
import { checkName, nameKey } from './player-name.ts';
import { type Format, Store } from './store.ts';

/** `words` has a line for each entry, with a tab before its meaning. As text, a long list loads at once. */
export const KeptList = v.object({ key: Id, name: Label, id: Id, words: v.string() });
export type KeptList = v.InferOutput<typeof KeptList>;

const format: Format<KeptList> = { schema: KeptList, isBackedUp: true };

export function entriesOf({ words }: KeptList): ListEntry[] {
  return (words.match(/.+/g) ?? []).flatMap((line) => {
    const [word = '', meaning] = line.split('\t');
    return isPhrase(word) ? (meaning ? { word, meaning: printable(meaning) } : { word }) : [];
  });
}

/** Each word once, in its first place, with its last meaning. */
export function withEntries(
  list: Pick<KeptList, 'key' | 'name'>,
  all: readonly ListEntry[],
): KeptList {
  const byWord = new Map<string, ListEntry>();
  for (const entry of all) {
    const key = entry.word.toLowerCase();
    byWord.set(key, { ...byWord.get(key), ...entry });
  }
  const entries = [...byWord.values()];
  const words = entries
    .map(({ word, meaning }) => (meaning ? `${word}\t${meaning}` : word))
    .join('\n');
  return { key: list.key, name: list.name, id: idOfWords(entries), words };
}

/** The word lists that the players of this computer share. A file is named by its key, never its name. */
export class Lists {
  constructor(
    readonly folder: string,
    readonly notices: Notices,
  ) {}

  all(): KeptList[] {
    const lists = storedNamesIn(this.folder).flatMap((key) => this.#file(key).read() ?? []);
    return lists.sort((one, other) => (nameKey(one.name) < nameKey(other.name) ? -1 : 1));
  }

  /** By its name, or by its key, which outlasts a change of name. */
  find(name: string): KeptList | undefined {
    return this.all().find(
      (list) => list.key === name || nameKey(list.name) === nameKey(name.trim()),
    );
  }

  get(name: string): KeptList {
    const list = this.find(name);
    if (!list)
      throw new InputError(`There is no list called ${quote(name)}. wordtui list shows the lists.`);
    return list;
  }

  checkFree(text: string, key?: string): string {
    const name = checkName(text);
    const holder = this.find(name);
    if (holder && holder.key !== key)
      throw new InputError(`There is already a list called ${holder.name}.`);
    return name;
  }

  /** Writes what `change` makes of the list as it is now, or of nothing if it is new. */
  write(key: string, change: (list: KeptList | undefined) => KeptList): KeptList {
    return mustSave(() =>
      withDataLock(this.folder, () => {
        const list = change(this.#file(key).read());
        this.#file(key).replace({ ...list, name: this.checkFree(list.name, key) });
        return list;
      }),
    );
  }

  remove({ key }: KeptList): void {
    mustSave(() => this.#file(key).remove());
  }

  #file(key: string): Store<KeptList> {
    return new Store(join(this.folder, `${key}.json`), format, this.notices);
  }
}
