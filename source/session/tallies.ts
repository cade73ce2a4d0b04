import { existsSync } from 'node:fs';
import { uniq, uniqBy } from 'es-toolkit/array';
import { attempt } from 'es-toolkit/util';
import type { Game } from '../engine/game.ts';
import type { Tally } from '../progress/summary.ts';
import type { Entry } from '../storage/records.ts';
import { resultsWith, ticketFor } from '../storage/tally-tickets.ts';
import type { ActiveRound } from './active-round.ts';

/** The options of `game` that name a results file. */
export function tallyOptions(game: Game): string[] {
  return Object.keys(game.flags).filter((name) => game.flags[name]?.file === 'tally');
}

/** The results files that a round counts in: this computer's, then any that the player named. */
export function tallyFiles({ session, game, setup }: ActiveRound): string[] {
  const named = tallyOptions(game).map((name) => setup.series?.options[name]);
  if (named.length === 0) return [];
  return uniq([session.data.tallyFile(game.id), ...named]).filter(
    (path) => typeof path === 'string',
  );
}

/** The tally of all players, with the rounds that have yet to reach its file. */
export function allPlayersTally(active: ActiveRound): Tally {
  const { session, game, player } = active;
  const path = tallyFiles(active).at(-1);
  const isOwed = ({ round, tallies }: Entry) =>
    tallies.some(
      (tally) => tally.path === path && (!tally.hasTicket || existsSync(ticketFor(path, round))),
    );
  const owed = player.records
    .pending()
    .filter(isOwed)
    .map(({ round }) => round);
  const [, tally] = attempt(() => path && resultsWith(path, owed));
  // Without the file, this player's rounds may exist only in memory.
  const everyone = () => uniqBy([player, ...session.data.players()], ({ folder }) => folder);
  return tally || session.data.recount(game.id, everyone());
}
