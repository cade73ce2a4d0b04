import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { DataFolder } from './data-folder.ts';
import { namesIn } from './folders.ts';

/** A write takes milliseconds, so a file this old will never be finished. */
const abandonedAfter = 60_000;

/** Only names that wordtui writes, in case the data folder holds other things too. */
const ownUnfinished = /^(players\b.*|wordtui\.json.*|everyone-.*)\.tmp-\w+$/;

/** Removes what a kill left in the data folder: half-written files, and tickets of no pending round. */
export function removeLeftovers(data: DataFolder): void {
  const isOwed = (id: string) =>
    data.players().some(({ records }) => records.pending().some(({ round }) => round.id === id));
  const inPlayers = readdirSync(join(data.path, 'players'), { recursive: true, encoding: 'utf8' });
  for (const name of [...namesIn(data.path), ...inPlayers.map((name) => join('players', name))]) {
    const ticket = /^\.everyone-.+\.txt\.([a-z0-9-]+)$/.exec(name)?.[1];
    if (!ticket && !ownUnfinished.test(name)) continue;
    const path = join(data.path, name);
    const isAbandoned = Date.now() - statSync(path).mtimeMs > abandonedAfter;
    if (isAbandoned && !(ticket && isOwed(ticket))) rmSync(path);
  }
}
