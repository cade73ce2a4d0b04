import { renderToString } from 'ink';
import { useEffect } from 'react';
import { reviewPage } from '../../menus/review.ts';
import type { ActiveRound } from '../../session/active-round.ts';
import { ScreenContext, useScreen } from '../context.ts';
import { Page } from '../pages/page.tsx';

/** Milliseconds: the board has been drawn, and nobody has yet thought of a word. */
const delay = 150;

/** A hint and a review that nobody sees, which leave their words loaded and their code warm. */
export function useRehearsal(active: ActiveRound, isBegun: boolean): void {
  const screen = useScreen();
  useEffect(() => {
    const { session, round } = active;
    const review = () => {
      const givenUp = active.finishedWith({ outcome: 'done', ending: 'gave-up', score: 0 });
      const page = <Page view={reviewPage(session, givenUp, round.rules, false)} />;
      renderToString(<ScreenContext value={screen}>{page}</ScreenContext>, screen);
    };
    // One after the other, so that a key waits for only one of them.
    const steps = isBegun ? [() => round.rules.hint(round.played), review] : [];
    const cancels = steps.map((step, index) => session.clock.after((index + 1) * delay, step));
    return () => {
      for (const cancel of cancels) cancel();
    };
  }, [active, isBegun]);
}
