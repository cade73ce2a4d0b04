import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { DataFolder } from './data-folder.ts';
import { namesIn } from './folders.ts';

/** A write takes milliseconds, so a file this old will never be finished. */
const abandonedAfter = 60_000;

/** Only names that wordtui writes, in case the data folder holds other things too. */
const ownFolders = ['players', 'lists', 'matches'];
const ownFiles = /^(wordtui\.json|house-words\.json|\.?everyone-)/;

/** Removes what a kill left in the data folder: half-written files, and tickets of no pending round. */
export function removeLeftovers(data: DataFolder): void {
  const isOwed = (id: string) =>
    data.players().some(({ records }) => records.pending().some(({ round }) => round.id === id));
  const inFolders = ownFolders
    .filter((folder) => existsSync(join(data.path, folder)))
    .flatMap((folder) =>
      readdirSync(join(data.path, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
        join(folder, name),
      ),
    );
  for (const name of [...namesIn(data.path).filter((name) => ownFiles.test(name)), ...inFolders]) {
    const ticket = /^\.everyone-.+\.txt\.([a-z0-9-]+)$/.exec(name)?.[1];
    if (!ticket && !/\.tmp-\w+$/.test(name)) continue;
    const path = join(data.path, name);
    const isAbandoned = Date.now() - statSync(path).mtimeMs > abandonedAfter;
    if (isAbandoned && !(ticket && isOwed(ticket))) rmSync(path, { recursive: true });
  }
}
