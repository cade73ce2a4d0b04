import { useEffect } from 'react';
import { useScreen } from '../context.ts';

/** Milliseconds between steps, and from a key to the next step: one key is seldom alone. */
const [betweenSteps, afterKey] = [30, 400];

/** Does `work` a step at a time while the player thinks, once for each `subject` that there is. */
export function useSpareTime(subject: unknown, work?: () => Iterable<unknown>): void {
  const { session, keyboard } = useScreen();
  useEffect(() => {
    if (!subject || !work) return;
    const steps = work()[Symbol.iterator]();
    let cancel = () => {};
    const stepAfter = (wait: number) => {
      cancel();
      cancel = session.clock.after(wait, () =>
        steps.next().done ? stopListening() : stepAfter(betweenSteps),
      );
    };
    const stopListening = keyboard.listen(() => stepAfter(afterKey));
    stepAfter(betweenSteps);
    return () => {
      stopListening();
      cancel();
    };
  }, [subject]);
}
