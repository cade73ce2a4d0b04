import { useSyncExternalStore } from 'react';
import type { Round } from '../../engine/round.ts';

/** Renders again on every move, refusal, pause and ending. The rules stay in the round. */
export function useRound(round: Round): Round {
  useSyncExternalStore(round.subscribe, () => round.version);
  return round;
}
