import { useLayoutEffect, useReducer, useSyncExternalStore } from 'react';
import type { Match } from '../../engine/match.ts';
import { quietAfterTime } from '../../engine/round.ts';
import { useKeys } from './use-keys.ts';

/** Long enough to see the board change, and to read the last move before the computer answers it. */
const computerWait = 900;

/** A person's turn begins when no key has come for this long, so that none lands in it. */
const handover = 450;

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
    // Someone whose time has just gone is still in the middle of a word.
    const quiet = last?.kind === 'out' && match.round.secondsLeft ? quietAfterTime : handover;
    return clock.after(computer ? computerWait : quiet, () => match.proceed());
  }, [match, clock, isWaiting, computer, last, strays, version]);
}
