import { sentence } from '../../text/format.ts';
import { isLetters, shortageOf } from '../../words/letters.ts';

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
): string | undefined {
  if (guess === '') return 'Type a guess, or 0 to give up.';
  if (!isLetters(guess)) return 'Sorry, a guess is made of letters only.';
  if (played.includes(guess)) return 'Sorry, you already tried that.';
  return isNearMiss ? 'That is a word, but not this one. Try again.' : undefined;
}

export function checkSoFar(letters: string, played: readonly string[], typed: string) {
  if (typed.length > letters.length) return `Too long: the word has ${letters.length} letters.`;
  return played.includes(typed) ? `You have tried ${typed}.` : sentence(shortageOf(typed, letters));
}

export function doubt(letters: string, guess: string): string | undefined {
  if (guess.length === letters.length) return sentence(shortageOf(guess, letters));
  return `The word has ${letters.length} letters, not ${guess.length}.`;
}
