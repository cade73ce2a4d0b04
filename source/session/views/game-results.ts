import type { Game } from '../../engine/game.ts';
import { type Block, gap, heading, text, toned } from '../../engine/page.ts';
import { type Standing, type Summary, totalsOf } from '../../engine/summary.ts';
import { plural } from '../../engine/text.ts';
import type { Player } from '../../storage/player.ts';
import { describeTally } from '../../storage/results.ts';

const rulesShown = 12;
const guessesCharted = 3;

export const averageOf = ({ total, rounds }: Standing) => Math.round((10 * total) / rounds) / 10;

const figures = (standing: Standing) =>
  [standing.rounds, standing.best ?? '-', averageOf(standing).toFixed(1)].map(String);

/** The most recently played rules first. */
const standingsIn = (game: Game, summary: Summary) =>
  summary.standings.filter((standing) => standing.game === game.id).reverse();

export function gameResults(game: Game, summary: Summary): Block[] {
  const totals = totalsOf(summary, game.id);
  const standings = standingsIn(game, summary);
  const [latest] = standings;
  if (!latest) {
    return [
      text(
        `No ${game.title} rounds yet. Finish one, and your best, your average and your trend appear here.`,
      ),
    ];
  }
  const guesses = Array.from({ length: guessesCharted }, (_, index) => ({
    label: plural(index + 1, 'guess', 'guesses'),
    value: totals.winsByWords[index] ?? 0,
  }));
  const histogram: Block[] = [
    heading('Guesses needed'),
    { kind: 'bars', rows: [...guesses, { label: 'lost', value: totals.losses }] },
  ];
  const trend: Block[] = [
    heading(`Trend in ${game.unit}s: ${latest.rules}`),
    { kind: 'trend', values: latest.trend },
  ];
  const older = standings.length - rulesShown;
  return [
    text(toned('strong', game.hasWinner ? describeTally(totals) : plural(totals.rounds, 'round'))),
    gap,
    {
      kind: 'table',
      header: ['Rules', 'Rounds', 'Best', 'Average'],
      rows: standings
        .slice(0, rulesShown)
        .map((standing) => [standing.rules, ...figures(standing)]),
    },
    ...(older > 0 ? [text(toned('muted', `${older} more are in wordtui stats --json.`))] : []),
    ...(game.isTallied ? histogram : []),
    ...(latest.trend.length > 1 ? trend : []),
  ];
}

/** One table for each set of rules, since scores under different rules do not compare. */
export function leaderboard(games: readonly Game[], players: readonly Player[]): Block[] {
  const tables = games.flatMap((game) => {
    const entries = players.flatMap(({ name, ledger }) =>
      standingsIn(game, ledger.summary()).map((standing) => ({ name, standing })),
    );
    const merit = ({ wins, best }: Standing) => (game.isTallied ? wins : (best ?? -1));
    const groups = [...new Set(entries.map(({ standing }) => standing.rules))]
      .map((rules) => entries.filter(({ standing }) => standing.rules === rules))
      .sort((one, other) => other.length - one.length);
    return groups.slice(0, rulesShown).flatMap((group): Block[] => {
      group.sort(
        ({ standing: one }, { standing: other }) =>
          merit(other) - merit(one) || averageOf(other) - averageOf(one),
      );
      const rows = group.map(({ name, standing }, index) => [
        `${index + 1}. ${name}`,
        merit(standing) < 0 ? '-' : String(merit(standing)),
        averageOf(standing).toFixed(1),
        String(standing.rounds),
      ]);
      const header = ['Player', game.isTallied ? 'Wins' : 'Best', 'Average', 'Rounds'];
      return [
        heading(`${game.title}: ${group[0]?.standing.rules}`),
        { kind: 'table', header, rows },
      ];
    });
  });
  return tables.length > 0
    ? tables
    : [
        text(
          'Finish a round to take the lead. Everyone who plays on this computer is ranked here.',
        ),
      ];
}
