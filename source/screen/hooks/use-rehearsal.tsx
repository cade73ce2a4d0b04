import { renderToString } from 'ink';
import { clueFor } from '../../engine/hints.ts';
import { reviewPage } from '../../menus/review.ts';
import type { ActiveRound } from '../../session/active-round.ts';
import { type Screen, ScreenContext, useScreen } from '../context.ts';
import { Page } from '../pages/page.tsx';
import { useSpareTime } from './use-spare-time.ts';

/** A hint and a review that nobody sees leave their words loaded and their code warm. It yields after each small step. */
function* rehearse(active: ActiveRound, screen: Screen) {
  const { session, round } = active;
  yield* round.rules.prepare?.() ?? [];
  const hint = round.rules.hint(round.played);
  yield;
  yield 'word' in hint && clueFor(hint.word, round.setup.lexicon);
  const givenUp = active.finishedWith({ outcome: 'done', ending: 'gave-up', score: 0 });
  yield;
  let looksBack = false;
  yield round.rules.review(givenUp, () => {
    looksBack = true;
    return [];
  });
  if (looksBack) yield* session.player.records.readAhead();
  const page = <Page view={reviewPage(session, givenUp, round.rules, false)} />;
  yield;
  renderToString(<ScreenContext value={screen}>{page}</ScreenContext>, screen);
}

export function useRehearsal(active: ActiveRound, isBegun: boolean): void {
  const screen = useScreen();
  // A word of a sitting has no review.
  const isWorthIt = isBegun && !active.round.rules.isSlowToSolve && !active.setup.series?.queue;
  useSpareTime(isWorthIt && active, () => rehearse(active, screen));
}
