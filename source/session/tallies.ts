import { existsSync } from 'node:fs';
import { uniqBy } from 'es-toolkit/array';
import { attempt } from 'es-toolkit/util';
import type { Game } from '../engine/game.ts';
import type { Tally } from '../progress/summary.ts';
import { resultsWith, ticketFor } from '../storage/tally/tally-tickets.ts';
import type { ActiveRound } from './active-round.ts';

/** A game that takes a results file shows its tallies after each sitting. */
export const keepsTallies = ({ flags }: Game) =>
  Object.values(flags).some(({ file }) => file === 'tally');

/** That of this computer; or that of the player's results file, with the rounds that have yet to reach it. */
export function allPlayersTally(active: ActiveRound): Tally {
  const { session, game, player, resultsFile: path } = active;
  const owed = (file: string) =>
    player.records
      .pending()
      .flatMap(({ rounds, tallies = [] }) =>
        rounds.filter((round) =>
          tallies.some(
            (one) => one.path === file && (!one.hasTicket || existsSync(ticketFor(file, round))),
          ),
        ),
      );
  const [, inFile] = attempt(() => path && resultsWith(path, owed(path)));
  // On a full disk, this player may exist only in memory.
  return (
    inFile ||
    session.data.tally(
      game.id,
      uniqBy([player, ...session.data.players()], ({ id }) => id),
    )
  );
}
