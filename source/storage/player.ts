import { basename, join } from 'node:path';
import { uniq } from 'es-toolkit/array';
import * as v from 'valibot';
import { Id, Label } from '../engine/record.ts';
import type { Notices } from './files/notices.ts';
import { Store } from './files/store.ts';
import type { Records } from './history/records.ts';
import { newId } from './ids.ts';
import { Named } from './names.ts';

export const Profile = v.object({
  ...Named.entries,
  /** Their own id, which they get when first stored, and those of anyone who was joined to them. */
  ids: v.optional(v.array(Id), []),
  settings: v.record(v.string(), Label),
  /** The instructions that have been shown, by title. */
  seen: v.array(Label),
});
export type Profile = v.InferOutput<typeof Profile>;

/** The name of a folder is an id too, but only on its own computer. No other id has a hyphen. */
export const travels = (id: string) => !id.includes('-');

export function profileFile(folder: string, notices: Notices): Store<Profile> {
  return new Store(join(folder, 'profile.json'), { schema: Profile, isBackedUp: true }, notices);
}

/** One player's folder. Nothing is written until there is something to keep. */
export class Player {
  readonly folder: string;
  readonly notices: Notices;

  constructor(
    readonly records: Records,
    public profile: Profile,
  ) {
    this.folder = records.folder;
    this.notices = records.notices;
  }

  /** The name of their folder, which a change of name leaves alone and nobody else is ever given. */
  get id(): string {
    return basename(this.folder);
  }

  get ids(): string[] {
    return [this.id, ...this.profile.ids];
  }

  get name(): string {
    return this.profile.name;
  }

  get isStored(): boolean {
    return profileFile(this.folder, this.notices).exists();
  }

  /** Whether this is the person with that id. */
  is(id: string | undefined): boolean {
    return id !== undefined && this.ids.includes(id);
  }

  store(): void {
    if (!this.isStored || !this.profile.ids.some(travels)) this.update((profile) => profile);
  }

  /** Notes that the instructions of this title have been shown. */
  see(title: string): void {
    if (this.profile.seen.includes(title)) return;
    this.update((profile) => ({ ...profile, seen: uniq([...profile.seen, title]) }));
  }

  /** The change holds for this run even where it cannot be saved. */
  update(change: (profile: Profile) => Profile): void {
    if (!this.notices.trySaving(() => this.write(change))) this.profile = change(this.profile);
  }

  /** Changes the profile as it is on the disk now. Throws if that fails. */
  write(change: (profile: Profile) => Profile): void {
    const file = profileFile(this.folder, this.notices);
    this.records.locked(() => {
      const changed = change(file.readForUpdate() ?? this.profile);
      const ids = changed.ids.some(travels) ? changed.ids : [newId(), ...changed.ids];
      file.replace({ ...changed, ids });
      this.profile = { ...changed, ids };
    });
  }
}
