import { renderToString } from 'ink';
import { useEffect } from 'react';
import { clueFor } from '../../engine/hints.ts';
import { reviewPage } from '../../menus/review.ts';
import type { ActiveRound } from '../../session/active-round.ts';
import { type Screen, ScreenContext, useScreen } from '../context.ts';
import { Page } from '../pages/page.tsx';

/** Milliseconds between steps, in which any key is answered. */
export const pause = 80;

/** A hint and a review that nobody sees leave their words loaded and their code warm. It yields after each small step. */
function* rehearse(active: ActiveRound, screen: Screen) {
  const { session, round } = active;
  const hint = round.rules.hint(round.played);
  yield;
  yield 'word' in hint && clueFor(hint.word, round.setup.lexicon);
  const givenUp = active.finishedWith({ outcome: 'done', ending: 'gave-up', score: 0 });
  yield;
  yield round.rules.review(givenUp, () => []);
  const page = <Page view={reviewPage(session, givenUp, round.rules, false)} />;
  yield;
  renderToString(<ScreenContext value={screen}>{page}</ScreenContext>, screen);
}

export function useRehearsal(active: ActiveRound, isBegun: boolean): void {
  const screen = useScreen();
  useEffect(() => {
    // A word of a sitting has no review.
    if (!isBegun || active.round.rules.isSlowToSolve || active.setup.series?.queue) return;
    const steps = rehearse(active, screen);
    const later = (): (() => void) =>
      active.session.clock.after(pause, () => {
        if (!steps.next().done) cancel = later();
      });
    let cancel = later();
    return () => cancel();
  }, [active, isBegun]);
}
