import type { FinishedMatch, Seat } from '../../source/engine/turns.ts';

/** A person whose id is their name in small letters. */
export const seatOf = (name: string): Seat => ({
  name,
  player: name.toLowerCase(),
  puzzles: [{ mode: 'easy', letters: 'odg', answer: 'dog' }],
  elapsed: 0,
});

/** A Scramble in which Ada beat Bo. */
export function finishedMatch(changes: Partial<FinishedMatch> = {}): FinishedMatch {
  return {
    id: 'match',
    game: 'scramble',
    seats: [seatOf('Ada'), seatOf('Bo')],
    moves: [],
    seed: 'seed',
    startedAt: '2026-06-15T12:00:00.000Z',
    scores: [3, 0],
    winners: [0],
    finishedAt: '2026-06-15T12:01:00.000Z',
    ...changes,
  };
}
