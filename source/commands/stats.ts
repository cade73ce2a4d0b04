import { heading } from '../engine/page.ts';
import { type Tally, totalsOf } from '../engine/summary.ts';
import { formatBlocks } from '../plain/format.ts';
import { dailyStreak } from '../session/daily-set.ts';
import type { Session } from '../session/session.ts';
import { describeStreak } from '../session/views/days.ts';
import { averageOf, gameResults, leaderboard } from '../session/views/game-results.ts';
import type { Player } from '../storage/player.ts';

export function statsText(session: Session, players: readonly Player[], isAll: boolean): string {
  const blocks = players.flatMap((player) => [
    ...session.games.flatMap((game) => [
      heading(`${player.name}: ${game.title}`),
      ...gameResults(game, player.ledger.summary()),
    ]),
    heading(`${player.name}: Daily set`),
    describeStreak(session, player),
  ]);
  return formatBlocks([...blocks, ...(isAll ? leaderboard(session.games, players) : [])]);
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
