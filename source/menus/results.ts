import { uniq } from 'es-toolkit/array';
import { sum } from 'es-toolkit/math';
import type { Game } from '../engine/game.ts';
import { totalsOf } from '../progress/summary.ts';
import { dailyStreak } from '../session/daily.ts';
import { startPractice } from '../session/series.ts';
import type { Session } from '../session/session.ts';
import { type Block, heading, toned, wordSpans } from '../text/blocks.ts';
import { plural } from '../text/format.ts';
import { daysPlayed, describeStreak } from './calendar.ts';
import { gameResults, standingsIn, trendOf } from './game-results.ts';
import { headToHead } from './head-to-head.ts';
import { history } from './history.ts';
import { leaderboard } from './leaderboard.ts';
import { roundsStudied, tipBlocks } from './review.ts';
import { type PageView, pageTab, roundView, type TabsView } from './view.ts';

export function results(session: Session): TabsView {
  const { games, player, data } = session;
  const gameTab = (game: Game) => ({
    title: game.title,
    view: () =>
      withHabits(session, [game], game.title, gameResults(game, player.records.summary())),
  });
  return {
    kind: 'tabs',
    title: 'Results',
    tabs: [
      { title: 'Overview', view: () => overview(session) },
      ...games.map(gameTab),
      { title: 'History', view: () => history(session) },
      pageTab('Matches', () => headToHead(session)),
      pageTab('Leaders', () => leaderboard(games, data.players())),
    ],
  };
}

function overview(session: Session): PageView {
  const summary = session.player.records.summary();
  const { current, longest } = dailyStreak(session);
  const figures = [
    { value: current, label: 'day streak' },
    { value: longest, label: 'longest' },
    { value: sum(Object.values(summary.roundsByDay)), label: 'rounds' },
    { value: Object.keys(summary.roundsByDay).length, label: 'days played' },
  ];
  const rows = session.games.map((game) => {
    const [latest] = standingsIn(game, summary);
    const { rounds, wins } = totalsOf(summary, game.id);
    const merit =
      game.rankBy === 'wins' ? plural(wins, 'win') : latest?.best ? `best ${latest.best}` : '';
    return [
      toned('strong', game.title),
      plural(rounds, 'round'),
      toned('accent', rounds > 0 ? merit : ''),
    ];
  });
  const latest = summary.standings.findLast(
    ({ game, trend }) => trend.length > 1 && session.games.some(({ id }) => id === game),
  );
  return withHabits(session, session.games, 'Overview', [
    { kind: 'figures', figures },
    ...(longest === 0 ? [describeStreak(session)] : []),
    heading('Days played'),
    daysPlayed(session),
    ...(latest ? trendOf(session.game(latest.game), latest) : []),
    heading('Games'),
    { kind: 'table', rows },
  ]);
}

/** A page that ends with what the player's latest rounds have in common, and offers to practise it. */
function withHabits(
  session: Session,
  games: readonly Game[],
  title: string,
  blocks: Block[],
): PageView {
  const habits = games.flatMap(
    (game) =>
      game.habits?.(session.player.records.latest(game.id, roundsStudied), session.lexicon) ?? [],
  );
  const words = uniq(habits.flatMap((found) => found.words));
  const tips = [
    ...habits.flatMap((found) => found.tips),
    ...(words.length > 0 ? [['You keep missing ', ...wordSpans(words), '.']] : []),
  ];
  const practise = {
    key: 'P',
    command: '/practise',
    does: 'practise',
    run: () => roundView(startPractice(session, words)),
  };
  return {
    kind: 'page',
    title,
    banner: blocks[0]?.kind === 'figures' ? undefined : { word: title.toLowerCase() },
    blocks: [
      ...blocks,
      ...(tips.length > 0 ? [heading('In your latest rounds'), ...tipBlocks(tips)] : []),
    ],
    actions: words.length > 0 ? [practise] : undefined,
  };
}
