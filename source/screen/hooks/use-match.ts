import { useLayoutEffect, useReducer, useSyncExternalStore } from 'react';
import type { Match } from '../../engine/match.ts';
import { useKeys } from './use-keys.ts';

/** Long enough to see the board change, and to read the last move before the computer answers it. */
const computerWait = 900;

/** Renders on every move of a match, and lets each turn begin once it `isOn` and the keys are quiet. */
export function useMatch(match: Match, isOn: boolean): void {
  const version = useSyncExternalStore(match.subscribe, () => match.version);
  const { clock } = match.setup;
  const [strays, countStray] = useReducer((count: number) => count + 1, 0);
  const isWaiting = isOn && match.isWaiting && !match.paused;
  const { computer } = match.seat;
  const last = match.state.moves.at(-1);
  useKeys(() => isWaiting && !computer && countStray());
  useLayoutEffect(() => {
    if (!isWaiting) return undefined;
    if (!computer && !last) return void match.proceed();
    return clock.after(computer ? computerWait : match.handover, () => match.proceed());
  }, [match, clock, isWaiting, computer, last, strays, version]);
}
