import { deburr } from 'es-toolkit/string';

/** The longest word, guess or source that any game takes. */
export const maxWordLength = 30;

export const alphabet = 'abcdefghijklmnopqrstuvwxyz';

/** Case, surrounding spaces and accents never matter. */
export function normalise(text: string): string {
  const lower = text.trim().toLowerCase();
  return isLetters(lower) ? lower : deburr(lower.normalize('NFKC'));
}

export function isLetters(text: string): boolean {
  return /^[a-z]+$/.test(text);
}

/** The place in the alphabet, from 0, of the letter at `position`. */
export function letterIndex(text: string, position = 0): number {
  return text.charCodeAt(position) - 97;
}

export function countOf(letter: string, text: string): number {
  return text.split(letter).length - 1;
}

export function sortLetters(text: string): string {
  return [...text].sort().join('');
}

/** The first character of `word` that `letters` cannot supply. */
export function missingLetter(word: string, letters: string): string | undefined {
  return [...word].find((letter) => countOf(letter, word) > countOf(letter, letters));
}

/** What remains of `letters` after taking out those of `word`. */
export function withoutLetters(letters: string, word: string): string {
  return [...word].reduce((left, letter) => left.replace(letter, ''), letters);
}

/** Why `letters` cannot spell `word`, if they cannot: "there is only one O". */
export function shortageOf(word: string, letters: string): string | undefined {
  const letter = missingLetter(word, letters);
  if (!letter) return undefined;
  if (!isLetters(letter)) return 'use only the letters A to Z';
  const name = letter.toUpperCase();
  const count = countOf(letter, letters);
  if (count === 0) return `there is no ${name}`;
  return count === 1 ? `there is only one ${name}` : `there are only ${count} ${name}'s`;
}

/** Base 26, with zero as no letters at all. Released challenge codes depend on it. */
export function numberToLetters(value: number): string {
  return value === 0 ? '' : numberToLetters(Math.floor(value / 26)) + alphabet[value % 26];
}

export function lettersToNumber(letters = ''): number {
  return [...letters].reduce((value, letter) => value * 26 + letterIndex(letter), 0);
}
