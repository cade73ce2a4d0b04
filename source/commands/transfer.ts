import { tallyOptions } from '../session/tallies.ts';
import type { Notices } from '../storage/notices.ts';
import { exportTo, importFrom, type Transferred } from '../storage/transfer.ts';
import { listed, plural } from '../text/format.ts';
import { InputError } from '../text/input-error.ts';
import type { Host, SharedOptions } from './host.ts';
import { openSession } from './setup.ts';

export function exportAll(
  host: Host,
  options: SharedOptions,
  notices: Notices,
  file: string,
): void {
  const { session, isPlayerKnown } = openSession(host, options, notices, () => undefined);
  const { data, player } = session;
  if (isPlayerKnown && !player.isStored)
    throw new InputError(`There is no player called ${player.name}.`);
  host.write(
    `Exported ${describe(exportTo(file, data, isPlayerKnown ? [player] : data.players()))}.\n`,
  );
}

export function importAll(
  host: Host,
  options: SharedOptions,
  notices: Notices,
  file: string,
): void {
  const { data, games } = openSession(host, options, notices, () => undefined).session;
  const tallied = games.filter((game) => tallyOptions(game).length > 0).map(({ id }) => id);
  host.write(`Added ${describe(importFrom(file, data, tallied))}.\n`);
}

function describe({ players, rounds, matches, lists, houseWords }: Transferred): string {
  return listed([
    plural(players, 'player'),
    plural(rounds, 'round'),
    ...(matches > 0 ? [plural(matches, 'match', 'matches')] : []),
    plural(lists, 'list'),
    plural(houseWords, 'house word'),
  ]);
}
