import type { Game } from '../engine/game.ts';
import { type Standing, type Summary, totalsOf } from '../progress/summary.ts';
import { describeTally } from '../storage/results-file.ts';
import { type Block, heading, text, toned } from '../text/blocks.ts';
import { plural } from '../text/format.ts';

export const rulesShown = 12;

export const averageOf = ({ total, rounds }: Standing) => Math.round((10 * total) / rounds) / 10;

const cellsOf = (standing: Standing) =>
  [standing.rounds, standing.best ?? '-', averageOf(standing).toFixed(1)].map(String);

/** The most recently played rules first. */
export const standingsIn = (game: Game, summary: Summary) =>
  summary.standings.filter((standing) => standing.game === game.id).reverse();

export function trendOf({ unit }: Game, { rules, trend }: Standing): Block[] {
  return [heading(`Trend in ${unit}s: ${rules}`), { kind: 'trend', values: trend }];
}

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
  const older = standings.length - rulesShown;
  const scores = [
    { value: latest.best ?? 0, label: 'best' },
    { value: Math.round(averageOf(latest)), label: 'average' },
  ];
  const wins = [
    { value: totals.wins, label: 'won' },
    { value: totals.losses, label: 'lost' },
  ];
  const figures = [
    ...(game.rankBy === 'best' ? scores : wins),
    { value: totals.rounds, label: 'played' },
  ];
  const headline = game.rankBy === 'best' ? `Best and average are for ${latest.rules}.` : '';
  const charts = game.charts?.(totals);
  const trend = latest.trend.length > 1 ? trendOf(game, latest) : [];
  const byRules: Block[] = [
    heading('By rules'),
    {
      kind: 'table',
      header: ['Rules', 'Rounds', 'Best', 'Average'],
      rows: standings
        .slice(0, rulesShown)
        .map((standing) => [standing.rules, ...cellsOf(standing)]),
    },
    ...(older > 0 ? [text(toned('muted', `${older} more are in wordtui stats --json.`))] : []),
  ];
  return [
    { kind: 'figures', figures },
    text(
      toned(
        'muted',
        [
          `${game.hasWinner ? describeTally(totals) : plural(totals.rounds, 'round')}.`,
          headline,
        ].join(' '),
      ),
    ),
    // A trend takes the whole width, so the table goes beside the game's own chart if it has one.
    ...(charts ? [...charts, ...byRules, ...trend] : [...trend, ...byRules]),
  ];
}
