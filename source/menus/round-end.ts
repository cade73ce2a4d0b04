import type { FinishedRound } from '../engine/record.ts';
import { totalsOf } from '../progress/summary.ts';
import { ActiveRound } from '../session/active-round.ts';
import { dailyProgress } from '../session/daily.ts';
import { missedInSeries, nextInSeries } from '../session/series.ts';
import type { Session } from '../session/session.ts';
import { allPlayersTally, tallyOptions } from '../session/tallies.ts';
import { describeTally } from '../storage/results.ts';
import { type Block, heading, wordSpan } from '../text/blocks.ts';
import { openDaily } from './daily.ts';
import { reviewPage } from './review.ts';
import { type ResultView, roundView } from './view.ts';

export function resultView(active: ActiveRound, finished: FinishedRound): ResultView {
  const { session, round, setup, isNewBest } = active;
  const next = finished.daily ? nextInDaily(session, finished.daily.date) : anotherRound(active);
  return {
    kind: 'result',
    active,
    review: reviewPage(session, finished, round.rules, isNewBest),
    closing: closingOf(active),
    next,
    note: !next && setup.series ? 'There are no more words.' : undefined,
  };
}

/** What closes a sitting, in a game that keeps tallies: the words that it missed, and the tallies. */
export function closingOf(active: ActiveRound): Block[] {
  const { game, player, setup } = active;
  if (tallyOptions(game).length === 0) return [];
  // The review of a sitting's only round has explained its word already.
  const missed = setup.series?.place ? missedInSeries(active) : [];
  const book = missed.length > 0 ? player.records.book() : [];
  const meanings = missed.map((word) => [
    wordSpan(word),
    book.find((entry) => entry.word === word)?.meaning ?? '',
  ]);
  const rows = [
    [`${player.name}:`, describeTally(totalsOf(player.records.summary(), game.id))],
    ['All players:', describeTally(allPlayersTally(active))],
  ];
  const review: Block[] = [heading('Missed in this sitting'), { kind: 'table', rows: meanings }];
  return [...(missed.length > 0 ? review : []), heading('Tallies'), { kind: 'table', rows }];
}

function anotherRound(active: ActiveRound): ResultView['next'] {
  const setup = nextInSeries(active);
  if (!setup) return undefined;
  const open = () => roundView(new ActiveRound(active.session, setup));
  return setup.puzzle.list
    ? { label: 'next word', open }
    : { label: 'play again', question: 'Play again?', open };
}

function nextInDaily(session: Session, date: string): ResultView['next'] {
  const label = dailyProgress(session, date).isDone ? "the day's summary" : 'next round';
  return { label, open: () => openDaily(session, date) };
}
