import type { Refusal } from '../../engine/game.ts';
import { isLetters } from '../../words/letters.ts';

export const chances = 3;

export const lengthsByLevel = { easy: '4 or 5', normal: '6 or 7', hard: '8 to 10' };

export const levels = Object.keys(lengthsByLevel);

/** The letters of `guess` that are in the right place, in a mask as long as the answer. */
export function maskOf(answer: string, guess: string): string {
  return [...answer].map((letter, index) => (guess[index] === letter ? letter : '_')).join('');
}

/** A near miss is an anagram of the answer, in a round that anagrams do not win. */
export function check(
  isNearMiss: boolean,
  played: readonly string[],
  guess: string,
): Refusal | undefined {
  if (guess === '') return { code: 'empty', message: 'Type a guess, or 0 to give up.' };
  if (!isLetters(guess)) {
    return { code: 'not-letters', message: 'Sorry, a guess is made of letters only.' };
  }
  if (played.includes(guess)) {
    return { code: 'repeated', message: 'Sorry, you already tried that.' };
  }
  if (isNearMiss) {
    return { code: 'other-word', message: 'That is a word, but not this one. Try again.' };
  }
  return undefined;
}
