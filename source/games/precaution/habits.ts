import { countBy } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import type { Game } from '../../engine/game.ts';
import { easiestFirst } from '../../engine/hints.ts';
import { wordsPlayed } from '../../engine/record.ts';
import { formatClock, listed } from '../../text/format.ts';
import { exitWord, shortestWord, unplayed } from './legal-words.ts';
import { stallsByLetter, stallsIn, waitsIn } from './stalls.ts';

const lettersNamed = 3;
const wordsNamed = 6;

/** The letters that a player stalls on most, and the familiar words that they never think of. */
export const habits: Game['habits'] = (rounds, lexicon) => {
  const waits = rounds.map(waitsIn);
  const stalled = stallsByLetter(waits.flatMap(stallsIn)).slice(0, lettersNamed);
  const everPlayed = rounds.flatMap(({ moves }) => wordsPlayed(moves));
  const familiarIn = memoize((letters: string) => [...lexicon.familiarWords(letters)]);
  // A word is missed in a round only if the player needed one with its first letter.
  const chances = rounds.flatMap(({ puzzle }, index) =>
    familiarIn(puzzle.letters).filter(
      (word) =>
        word.length >= shortestWord &&
        word !== exitWord &&
        waits[index]?.some(({ letter }) => word.startsWith(letter)),
    ),
  );
  const misses = countBy(unplayed(chances, everPlayed), (word) => word);
  const need = (word: string) =>
    Number(stalled.some(({ letter }) => word.startsWith(letter))) * rounds.length +
    (misses[word] ?? 0);
  const words = easiestFirst(
    Object.keys(misses).filter((word) => (misses[word] ?? 0) > 1),
    lexicon,
  )
    .sort((one, other) => need(other) - need(one))
    .slice(0, wordsNamed);
  const stalls = stalled.map(
    ({ letter, seconds }) => `${letter.toUpperCase()} (${formatClock(seconds)})`,
  );
  return { tips: stalls.length > 0 ? [[`You stall most on ${listed(stalls)}.`]] : [], words };
};
