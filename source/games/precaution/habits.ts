import type { Game } from '../../engine/game.ts';
import { formatClock, listed } from '../../text/format.ts';
import { capitals } from '../../words/letters.ts';
import { drillFor } from './drill.ts';
import { stallsByLetter, stallsIn, waitsIn } from './stalls.ts';

const lettersNamed = 3;

/** The letters that a player stalls on most. */
export const habits: Game['habits'] = (latest, lexicon) => {
  const rounds = latest.filter(({ puzzle }) => !/^(drill|marathon)/.test(puzzle.mode));
  const stalls = stallsByLetter(rounds.map(waitsIn).flatMap(stallsIn))
    .slice(0, lettersNamed)
    .map(({ letter, seconds }) => `${capitals(letter)} (${formatClock(seconds)})`);
  if (stalls.length === 0) return undefined;
  return { tip: `You stall most on ${listed(stalls)}.`, drill: drillFor(rounds, lexicon) };
};
