import { tallyOptions } from '../session/tallies.ts';
import { exportTo, importFrom, type Transferred } from '../storage/transfer.ts';
import { listed, plural } from '../text/format.ts';
import { InputError } from '../text/input-error.ts';
import type { Context } from './host.ts';
import { openSession } from './setup.ts';

export function exportAll(context: Context, file: string): string {
  const { data, player, isPlayerKnown } = openSession(context);
  if (isPlayerKnown && !player.isStored)
    throw new InputError(`There is no player called ${player.name}.`);
  return `Exported ${describe(exportTo(file, data, isPlayerKnown ? [player] : data.players()))}.`;
}

export function importAll(context: Context, file: string): string {
  const { data, games } = openSession(context);
  const tallied = games.filter((game) => tallyOptions(game).length > 0).map(({ id }) => id);
  return `Added ${describe(importFrom(file, data, tallied))}.`;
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
