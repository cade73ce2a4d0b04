import { basename, join } from 'node:path';
import { uniq } from 'es-toolkit/array';
import * as v from 'valibot';
import { Label } from '../engine/record.ts';
import type { Notices } from './notices.ts';
import { Records } from './records.ts';
import { Store } from './store.ts';

export const Profile = v.object({
  name: Label,
  settings: v.record(v.string(), Label),
  /** The instructions that have been shown, by title. */
  seen: v.array(Label),
});
export type Profile = v.InferOutput<typeof Profile>;

export function profileFile(folder: string, notices: Notices, defaults?: Profile): Store<Profile> {
  const format = { schema: Profile, defaults, isBackedUp: true };
  return new Store(join(folder, 'profile.json'), format, notices);
}

/** One player's folder. Nothing is written until there is something to keep. */
export class Player {
  readonly records: Records;

  constructor(
    readonly folder: string,
    public profile: Profile,
    readonly notices: Notices,
  ) {
    this.records = new Records(folder, notices);
  }

  /** The name of their folder, which a change of name leaves alone. */
  get id(): string {
    return basename(this.folder);
  }

  get name(): string {
    return this.profile.name;
  }

  get isStored(): boolean {
    return profileFile(this.folder, this.notices).exists();
  }

  store(): void {
    if (!this.isStored) this.update('name', (name) => name);
  }

  /** Notes that the instructions of this title have been shown. */
  see(title: string): void {
    if (!this.profile.seen.includes(title)) this.update('seen', (seen) => uniq([...seen, title]));
  }

  /** The change holds for this run even where it cannot be saved. */
  update<Key extends keyof Profile>(key: Key, change: (value: Profile[Key]) => Profile[Key]): void {
    const file = profileFile(this.folder, this.notices, this.profile);
    this.profile = { ...this.profile, [key]: change(this.profile[key]) };
    this.notices.trySaving(() => this.records.locked(() => file.update(key, change)));
  }
}
