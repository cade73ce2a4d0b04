import { join } from 'node:path';
import * as v from 'valibot';
import { Id, Label } from '../engine/record.ts';
import { Ledger } from './ledger.ts';
import type { Notices } from './notices.ts';
import { StoredFile } from './stored-file.ts';

const Profile = v.object({
  name: Label,
  settings: v.record(Id, Label),
  /** The instructions that have been shown, by title. */
  seen: v.array(Label),
});
export type Profile = v.InferOutput<typeof Profile>;

export function profileFile(folder: string, notices: Notices): StoredFile<Profile> {
  return new StoredFile(join(folder, 'profile.json'), Profile, notices);
}

/** One player's folder. Nothing is written until there is something to keep. */
export class Player {
  readonly ledger: Ledger;
  readonly #file: StoredFile<Profile>;

  constructor(
    readonly folder: string,
    public profile: Profile,
    readonly notices: Notices,
  ) {
    this.ledger = new Ledger(folder, notices);
    this.#file = profileFile(folder, notices);
  }

  get name(): string {
    return this.profile.name;
  }

  get isStored(): boolean {
    return this.#file.exists();
  }

  store(): void {
    if (!this.isStored) this.update((profile) => profile);
  }

  /** The change holds for this run even where it cannot be saved. */
  update(change: (profile: Profile) => Profile): void {
    const before = this.profile;
    this.profile = change(before);
    this.notices.trySaving(() =>
      this.ledger.locked(() => {
        this.profile = change(this.#file.readForUpdate() ?? before);
        this.#file.write(this.profile);
      }),
    );
  }
}
