import type { Game } from '../engine/game.ts';
import { type Standing, type Summary, totalsOf } from '../progress/summary.ts';
import { describeTally } from '../storage/results.ts';
import { type Block, gap, heading, text, toned } from '../text/blocks.ts';
import { plural } from '../text/format.ts';

export const rulesShown = 12;

export const averageOf = ({ total, rounds }: Standing) => Math.round((10 * total) / rounds) / 10;

const figures = (standing: Standing) =>
  [standing.rounds, standing.best ?? '-', averageOf(standing).toFixed(1)].map(String);

/** The most recently played rules first. */
export const standingsIn = (game: Game, summary: Summary) =>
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
    ...(game.charts?.(totals) ?? []),
    ...(latest.trend.length > 1 ? trend : []),
  ];
}
