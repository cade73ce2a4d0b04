import { once } from 'es-toolkit/function';
import { headwordOf } from '../engine/hints.ts';
import { type FinishedRound, type Occasion, playedFor } from '../engine/record.ts';
import { totalsOf } from '../progress/summary.ts';
import { ActiveRound } from '../session/active-round.ts';
import { dailyProgress } from '../session/daily.ts';
import { missedInSeries, nextInSeries, scoreInSeries, startSeries } from '../session/series.ts';
import type { Session } from '../session/session.ts';
import { allPlayersTally, keepsTallies } from '../session/tallies.ts';
import { bookOf } from '../session/word-book.ts';
import { describeTally } from '../storage/tally/results-file.ts';
import { type Block, heading, wordSpan } from '../text/blocks.ts';
import { plural } from '../text/format.ts';
import { dayCard, openDaily } from './daily.ts';
import { reviewPage } from './review.ts';
import { nextInSitting } from './sitting.ts';
import { type ResultView, roundView, type View } from './view.ts';

export function resultView(active: ActiveRound, finished: FinishedRound): View {
  const { session, round, setup, isNewBest } = active;
  if (setup.series?.queue) return nextInSitting(active, setup.series);
  const daily = playedFor('daily', finished);
  if (daily?.event) return { ...dayCard(session, daily), endsPlay: true };
  const following = daily ? nextInDaily(session, daily) : anotherRound(active);
  return {
    kind: 'result',
    active,
    review: reviewPage(session, finished, round.rules, isNewBest),
    closing: closingOf(active),
    next: following ?? missedAgain(active),
    note: !following && setup.series ? describeEnd(active) : undefined,
  };
}

/** What closes a sitting, in a game that keeps tallies: the words that it missed, and the tallies. */
export function closingOf(active: ActiveRound): Block[] {
  const { session, game, player, setup } = active;
  if (!keepsTallies(game) || setup.series?.queue) return [];
  // The review of a sitting's only round has explained its word already.
  const missed = setup.series?.place ? missedInSeries(active) : [];
  const book = missed.length > 0 ? bookOf(session) : [];
  const meanings = missed.map((word) => {
    const clue = book.find((card) => card.word === word)?.clue;
    return [wordSpan(word), clue ?? setup.lexicon.meaning(headwordOf(word)) ?? ''];
  });
  const own = describeTally(totalsOf(player.records.summary(), game.id));
  const all = describeTally(allPlayersTally(active));
  const rows =
    all === own
      ? [[`${player.name} and all players:`, own]]
      : [
          [`${player.name}:`, own],
          ['All players:', all],
        ];
  const review: Block[] = [heading('Missed in this sitting'), { kind: 'table', rows: meanings }];
  return [...(missed.length > 0 ? review : []), heading('Tallies'), { kind: 'table', rows }];
}

function anotherRound(active: ActiveRound): ResultView['next'] {
  const { session } = active;
  const next = once(() => nextInSeries(active));
  const again = () => {
    const setup = next();
    return setup ? roundView(new ActiveRound(session, setup)) : 'back';
  };
  function* prepare() {
    yield next();
  }
  const playAgain = { label: 'play again', question: 'Play again?', prepare, open: again };
  // Only answers can run out. A rack can be slow to deal, and must not hold up the review.
  if (active.setup.series && !active.setup.puzzle.answer) return playAgain;
  const setup = next();
  if (!setup) return undefined;
  const list = playedFor('list', setup);
  if (!list) return playAgain;
  // A kept list goes on where it was left, even if that is here, between two words.
  const waiting = list.id ? new ActiveRound(session, setup).setAside() : setup;
  return { label: 'next word', open: () => roundView(new ActiveRound(session, waiting)) };
}

function describeEnd(active: ActiveRound): string {
  const { series } = active.setup;
  if (!playedFor('list', active.setup) || !series) return 'There are no more words.';
  const right = series.place + 1 - missedInSeries(active).length;
  return `There are no more words. You got ${right} of ${series.place + 1} right: ${plural(scoreInSeries(active), active.game.unit)}.`;
}

function missedAgain(active: ActiveRound): ResultView['next'] {
  const { session, game, setup } = active;
  const [missed, options] = [missedInSeries(active), setup.series?.options];
  if (!playedFor('list', setup) || !options || missed.length === 0) return undefined;
  const open = () => roundView(startSeries(session, game, options, missed));
  return {
    label: 'missed words',
    question: `Play the ${missed.length > 1 ? `${missed.length} missed words` : 'missed word'} again?`,
    open,
  };
}

function nextInDaily(session: Session, occasion: Occasion): ResultView['next'] {
  const label = dailyProgress(session, occasion).isDone ? "the day's card" : 'next round';
  return { label, open: () => openDaily(session, occasion) };
}
