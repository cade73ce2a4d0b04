import { heading } from '../engine/page.ts';
import { type Tally, totalsOf } from '../engine/summary.ts';
import { formatBlocks } from '../plain/format.ts';
import { dailyStreak } from '../session/daily-set.ts';
import type { Session } from '../session/session.ts';
import { describeStreak } from '../session/views/days.ts';
import { averageOf, gameResults, leaderboard } from '../session/views/game-results.ts';
import type { Player } from '../storage/player.ts';

export function statsText(session: Session, players: readonly Player[], isAll: boolean): string {
  if (!isAll && !session.player.isStored) return `${session.player.name} has not played yet.`;
  const blocks = players.flatMap((player) => {
    const summary = player.ledger.summary();
    const games = session.games.filter(({ id }) => !isAll || totalsOf(summary, id).rounds > 0);
    return [
      ...games.flatMap((game) => [
        heading(`${player.name}: ${game.title}`),
        ...gameResults(game, summary),
      ]),
      heading(`${player.name}: Daily set`),
      describeStreak(session, player),
    ];
  });
  return formatBlocks([...(isAll ? leaderboard(session.games, players) : []), ...blocks]);
}

export function statsJson(session: Session, players: readonly Player[], isAll: boolean): string {
  const byGame = (figures: (game: string) => Tally & object) =>
    Object.fromEntries(
      session.games.map(({ id, hasWinner }) => {
        const { wins, losses, ...rest } = figures(id);
        return [id, hasWinner ? { wins, losses, ...rest } : rest];
      }),
    );
  const reports = players.map((player) => {
    const summary = player.ledger.summary();
    const games = byGame((game) => {
      const { rounds, wins, losses } = totalsOf(summary, game);
      const byRules = summary.standings
        .filter((standing) => standing.game === game)
        .map((one) => ({
          rules: one.rules,
          rounds: one.rounds,
          best: one.best,
          average: averageOf(one),
        }));
      return { rounds, wins, losses, byRules };
    });
    return { player: player.name, games, streak: dailyStreak(session, player) };
  });
  const together = () => ({
    player: null,
    games: byGame((game) => session.data.recount(game, players)),
    players: reports,
  });
  return JSON.stringify(isAll ? together() : reports[0]);
}
