import type { FinishedRound } from '../engine/record.ts';
import { totalsOf } from '../progress/summary.ts';
import { ActiveRound } from '../session/active-round.ts';
import { dailyProgress } from '../session/daily.ts';
import { nextInSeries } from '../session/series.ts';
import type { Session } from '../session/session.ts';
import { allPlayersTally, tallyOptions } from '../session/tallies.ts';
import { describeTally } from '../storage/results.ts';
import { type Block, gap } from '../text/blocks.ts';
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
    tallies: talliesOf(active),
    next,
    note: !next && setup.series ? 'There are no more words.' : undefined,
  };
}

/** The player's own tally and everyone's, in a game that keeps them. */
export function talliesOf(active: ActiveRound): Block[] {
  const { game, player } = active;
  if (tallyOptions(game).length === 0) return [];
  const rows = [
    [`${player.name}:`, describeTally(totalsOf(player.records.summary(), game.id))],
    ['All players:', describeTally(allPlayersTally(active))],
  ];
  return [gap, { kind: 'table', rows }];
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
