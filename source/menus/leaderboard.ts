import { groupBy } from 'es-toolkit/array';
import type { Game } from '../engine/game.ts';
import type { Standing } from '../progress/summary.ts';
import type { Player } from '../storage/player.ts';
import { type Block, heading, text } from '../text/blocks.ts';
import { capitalise } from '../text/format.ts';
import { averageOf, rulesShown, standingsIn } from './game-results.ts';

type Entrant = { name: string; standing: Standing };

/** One table for each category, since scores under different rules do not compare. */
export function leaderboard(games: readonly Game[], players: readonly Player[]): Block[] {
  const tables = games.flatMap((game) => {
    const entrants = players.flatMap(({ name, records }) =>
      standingsIn(game, records.summary()).map((standing) => ({ name, standing })),
    );
    return Object.values(groupBy(entrants, ({ standing }) => standing.category))
      .sort((one, other) => other.length - one.length)
      .slice(0, rulesShown)
      .flatMap((rivals) => ranking(game, rivals));
  });
  if (tables.length > 0) return tables;
  return [
    text('Finish a round to take the lead. Everyone who plays on this computer is ranked here.'),
  ];
}

/** Players who tie share a place. */
function ranking({ title, rankBy }: Game, rivals: Entrant[]): Block[] {
  const merit = ({ standing }: Entrant) => standing[rankBy] ?? -1;
  rivals.sort(
    (one, other) =>
      merit(other) - merit(one) || averageOf(other.standing) - averageOf(one.standing),
  );
  const rows = rivals.map((entrant) => [
    `${1 + rivals.findIndex((other) => merit(other) === merit(entrant))}. ${entrant.name}`,
    String(entrant.standing[rankBy] ?? '-'),
    averageOf(entrant.standing).toFixed(1),
    String(entrant.standing.rounds),
  ]);
  const header = ['Player', capitalise(rankBy), 'Average', 'Rounds'];
  return [heading(`${title}: ${rivals[0]?.standing.rules}`), { kind: 'table', header, rows }];
}
