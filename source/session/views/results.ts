import { type Block, gap, text, toned, wordSpan } from '../../engine/page.ts';
import type { FinishedRound } from '../../engine/record.ts';
import { plural } from '../../engine/text.ts';
import { dueWords } from '../../engine/word-book.ts';
import { describeHelp, reviewOf } from '../review.ts';
import type { Session } from '../session.ts';
import { daysPlayed } from './days.ts';
import { gameResults, leaderboard } from './game-results.ts';
import { action, type MenuView, type PageView, pageTab, type TabsView } from './view.ts';

export function results(session: Session): TabsView {
  const { games, player, data } = session;
  return {
    kind: 'tabs',
    title: 'Results',
    tabs: [
      ...games.map((game) => pageTab(game.title, () => gameResults(game, player.ledger.summary()))),
      pageTab('Days', () => daysPlayed(session)),
      { title: 'History', view: () => history(session, player.ledger.history.pages()) },
      pageTab('Leaders', () => leaderboard(games, data.players())),
      pageTab('Words', () => wordBook(session)),
    ],
  };
}

/** Two stored pages at a time, so that a page just begun does not make a short list. */
function history(session: Session, pages: readonly number[]): MenuView | PageView {
  const title = 'History';
  const rounds = pages.slice(-2).flatMap((page) => session.player.ledger.history.page(page));
  if (rounds.length === 0) {
    return {
      kind: 'page',
      title,
      blocks: [text('Every round that you finish is kept here, with its review.')],
    };
  }
  const rowFor = (round: FinishedRound) => {
    const game = session.games.find(({ id }) => id === round.game);
    const about = [
      round.daily && `Daily ${round.daily.date}`,
      round.rules,
      round.puzzle.answer,
      describeHelp(round),
    ];
    const outcome = round.outcome === 'done' ? '' : `, ${round.outcome}`;
    return action(
      `${round.day} ${game?.title ?? round.game}`,
      about.filter(Boolean).join(' · '),
      () => reviewOf(session, round),
      plural(round.score, game?.unit ?? 'point') + outcome,
    );
  };
  const older = action('Older rounds', '', () => history(session, pages.slice(0, -2)));
  const rows = [...rounds.map(rowFor).reverse(), ...(pages.length > 2 ? [older] : [])];
  return { kind: 'menu', title, rows: () => rows };
}

function wordBook({ player, today }: Session): Block[] {
  const book = player.ledger.book();
  if (book.length === 0) {
    return [
      text(
        'Your word book is empty. Scramble words that you miss, and words that you mark in a review, come here to be practised.',
      ),
    ];
  }
  const rows = book
    .toReversed()
    .map(({ word, meaning, due }) => [
      wordSpan(word),
      due === null
        ? toned('good', 'known')
        : due <= today
          ? toned('warn', 'due')
          : toned('muted', due),
      meaning,
    ]);
  const count = `${plural(book.length, 'word')}, ${dueWords(book, today).length} due for practice.`;
  return [text(toned('strong', count)), gap, { kind: 'table', rows }];
}
