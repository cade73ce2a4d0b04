import { useSyncExternalStore } from 'react';
import type { Round } from '../../engine/round.ts';

/** The seconds left, rendering again as each goes by. Nothing in an untimed round. */
export function useCountdown(round: Round): number | undefined {
  return useSyncExternalStore(round.subscribe, () => round.secondsLeft);
}
