import { existsSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync as writeWhole } from 'atomically';
import { attempt } from 'es-toolkit/util';

/** What each file held before, or nothing if it was not there. Kept only within `allOrNothing`. */
let before: Map<string, Buffer | undefined> | undefined;

export function beforeChanging(...paths: string[]): void {
  for (const path of paths)
    if (before && !before.has(path))
      before.set(path, existsSync(path) ? readFileSync(path) : undefined);
}

/** If `write` fails, as on a full disk, every stored file that it changed is put back. */
export function allOrNothing<Value>(folder: string, write: () => Value): Value {
  const changed = new Map<string, Buffer | undefined>();
  before = changed;
  try {
    return write();
  } catch (error) {
    // The new files go first, to make room for the old ones.
    for (const [path, bytes] of changed) if (!bytes) attempt(() => removeFrom(folder, path));
    for (const [path, bytes] of changed) if (bytes) attempt(() => writeWhole(path, bytes));
    throw error;
  } finally {
    before = undefined;
  }
}

/** With the folders that this leaves empty: the first that is not throws. */
function removeFrom(top: string, path: string): void {
  rmSync(path, { force: true });
  for (let folder = dirname(path); folder.length > top.length; folder = dirname(folder))
    rmdirSync(folder);
}
