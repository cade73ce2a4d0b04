import { useEffect, useReducer } from 'react';
import type { Round } from '../../engine/round.ts';

/** The seconds left, rendering again as each goes by. Nothing in an untimed round. */
export function useCountdown(round: Round): number | undefined {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const isTimed = round.setup.puzzle.seconds !== undefined;
  useEffect(
    () => (isTimed ? round.subscribe((event) => event === 'second' && tick()) : undefined),
    [round, isTimed],
  );
  return round.secondsLeft;
}
