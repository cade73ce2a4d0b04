import { join } from 'node:path';
import { memoize } from 'es-toolkit/function';
import * as v from 'valibot';
import { InputError } from '../text/input-error.ts';
import { quote } from '../text/printable.ts';
import { storedNamesIn } from './files/folders.ts';
import { withDataLock } from './files/lock.ts';
import { mustSave, type Notices } from './files/notices.ts';
import { type Format, Store } from './files/store.ts';
import { ListOfFormat2 } from './format-2.ts';
import { newId } from './ids.ts';
import { isKinOf, KeptList, superseding } from './kept-list.ts';
import { checkName, nameKey } from './names.ts';

const format: Format<KeptList> = {
  schema: KeptList,
  migrations: { 2: v.parser(ListOfFormat2) },
  isBackedUp: true,
};

/** The word lists that the players of this computer share. A file is named by its key, never its name. */
export class Lists {
  constructor(
    readonly folder: string,
    readonly notices: Notices,
  ) {}

  all(): KeptList[] {
    const lists = storedNamesIn(this.folder).flatMap((key) => this.file(key).read() ?? []);
    return lists.sort((one, other) => (nameKey(one.name) < nameKey(other.name) ? -1 : 1));
  }

  /** By its name, or by its key, which outlasts a change of name. */
  find(name: string): KeptList | undefined {
    return this.all().find(
      (list) => list.key === name || nameKey(list.name) === nameKey(name.trim()),
    );
  }

  /** By an id that its rounds know it by. */
  withId(id: string | undefined): KeptList | undefined {
    return id ? this.all().find(({ ids }) => ids.includes(id)) : undefined;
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

  /** A list as it is now. Since it was `seen`, this window or another may have changed it. */
  current(seen: KeptList): KeptList {
    const list = this.file(seen.key).read();
    if (!list) throw new InputError(`The list ${seen.name} has been deleted.`);
    return list;
  }

  add(list: KeptList): KeptList {
    return this.#write(() => list);
  }

  update(seen: KeptList, change: (now: KeptList) => KeptList): KeptList {
    return this.#write(() => change(this.current(seen)));
  }

  #write(make: () => KeptList): KeptList {
    return mustSave(() =>
      this.locked(() => {
        const list = make();
        this.file(list.key).replace({ ...list, name: this.checkFree(list.name, list.key) });
        return list;
      }),
    );
  }

  /** Removing one of two versions of a list chooses the other, here and wherever that travels. */
  remove(list: KeptList): void {
    const chosen = this.all().find((other) => other.key !== list.key && isKinOf(other, list));
    if (chosen)
      this.update(chosen, (now) => superseding(now, { ...list, edits: [...list.edits, newId()] }));
    mustSave(() => this.file(list.key).remove());
  }

  locked<Value>(action: () => Value): Value {
    return withDataLock(this.folder, action);
  }

  /** A store remembers what it last parsed, and a deal asks for its list more than once. */
  readonly file = memoize(
    (key: string): Store<KeptList> =>
      new Store(join(this.folder, `${key}.json`), format, this.notices),
  );
}
