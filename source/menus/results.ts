import type { Session } from '../session/session.ts';
import { daysPlayed } from './calendar.ts';
import { gameResults } from './game-results.ts';
import { history } from './history.ts';
import { leaderboard } from './leaderboard.ts';
import { pageTab, type TabsView } from './view.ts';
import { wordBook } from './word-book.ts';

export function results(session: Session): TabsView {
  const { games, player, data } = session;
  return {
    kind: 'tabs',
    title: 'Results',
    tabs: [
      ...games.map((game) =>
        pageTab(game.title, () => gameResults(game, player.records.summary())),
      ),
      pageTab('Days', () => daysPlayed(session)),
      { title: 'History', view: () => history(session, player.records.history.pages()) },
      pageTab('Leaders', () => leaderboard(games, data.players())),
      pageTab('Words', () => wordBook(session)),
    ],
  };
}
