import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from './folders.ts';

/** A write takes milliseconds, so a file this old will never be finished. */
const abandonedAfter = 60_000;

/** Only names that wordtui writes, in case the data folder holds other things too. */
const ownFolders = ['players', 'lists', 'matches', 'departed'];
const ownFiles = /^(wordtui|house-words)\.json/;

/** Removes the half-written files that a kill left in the data folder. */
export function removeLeftovers(dataFolder: string): void {
  const inFolders = ownFolders
    .filter((folder) => existsSync(join(dataFolder, folder)))
    .flatMap((folder) =>
      readdirSync(join(dataFolder, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
        join(folder, name),
      ),
    );
  const names = [...namesIn(dataFolder).filter((name) => ownFiles.test(name)), ...inFolders];
  for (const name of names.filter((one) => /\.tmp-\w+$/.test(one))) {
    const path = join(dataFolder, name);
    if (Date.now() - statSync(path).mtimeMs > abandonedAfter) rmSync(path, { recursive: true });
  }
}
