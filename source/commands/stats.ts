import { describeStreak } from '../menus/calendar.ts';
import { averageOf, gameResults } from '../menus/game-results.ts';
import { leaderboard } from '../menus/leaderboard.ts';
import { headToHead } from '../menus/match.ts';
import { formatBlocks } from '../plain/format.ts';
import { matchesOf } from '../progress/head-to-head.ts';
import { type Tally, totalsOf } from '../progress/summary.ts';
import { dailyStreak } from '../session/daily.ts';
import type { Session } from '../session/session.ts';
import type { Notices } from '../storage/notices.ts';
import type { Player } from '../storage/player.ts';
import { heading } from '../text/blocks.ts';
import type { Host, SharedOptions } from './host.ts';
import { likeliestPlayer, openSession } from './setup.ts';

export type StatsOptions = SharedOptions & { all?: boolean; json?: boolean; csv?: boolean };

export async function stats(host: Host, options: StatsOptions, notices: Notices): Promise<void> {
  const { session } = openSession(host, options, notices, likeliestPlayer);
  const isAll = Boolean(options.all);
  const players = isAll ? session.data.players() : [session.player];
  for (const { records } of players) records.refresh();
  if (options.csv) (await import('./export-csv.ts')).exportCsv(players, host.write);
  else host.write(`${(options.json ? statsJson : statsText)(session, players, isAll)}\n`);
}

function statsText(session: Session, players: readonly Player[], isAll: boolean): string {
  if (!isAll && !session.player.isStored && session.player.records.summary().standings.length === 0)
    return `${session.player.name} has not played yet.`;
  const blocks = players.flatMap((player) => {
    const summary = player.records.summary();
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
  const matches = session.data.matches.finished().length > 0 ? headToHead(session) : [];
  return formatBlocks([
    ...(isAll ? leaderboard(session.games, players) : []),
    ...blocks,
    ...matches,
  ]);
}

function statsJson(session: Session, players: readonly Player[], isAll: boolean): string {
  const byGame = (figures: (game: string) => Tally & object) =>
    Object.fromEntries(
      session.games.map(({ id, hasWinner }) => {
        const { wins, losses, ...rest } = figures(id);
        return [id, hasWinner ? { wins, losses, ...rest } : rest];
      }),
    );
  const matches = session.data.matches.finished();
  const reports = players.map((player) => {
    const summary = player.records.summary();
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
    return {
      player: player.name,
      games,
      matches: matchesOf(player.id, matches),
      streak: dailyStreak(session, player),
    };
  });
  const together = () => ({
    player: null,
    games: byGame((game) => session.data.recount(game, players)),
    players: reports,
  });
  return JSON.stringify(isAll ? together() : reports[0]);
}
