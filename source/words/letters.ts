import { deburr } from 'es-toolkit/string';

/** The longest word, guess or source that any game takes. */
export const maxWordLength = 30;

/** Text of one kind. Any plain string may be taken for it, but text of another kind may not. */
export type Kind<Name> = string & { readonly kind?: Name };

/** A word as a rack shows it and the rules know it: small letters, and no marks. */
export type Tiles = Kind<'tiles'>;

/** What words are compared and searched by: small letters, and no accents either. */
export type Key = Kind<'key'>;

export function normalise(text: string): Key {
  const lower = text.trim().toLowerCase();
  if (!/[^ -~]/.test(lower)) return lower;
  // A Greek accent folds away like a Latin one, and so do the dots of ё. Й is a letter of its own.
  const parted = lower
    .normalize('NFKC')
    .replace(/[\p{sc=Greek}ё]/gu, (one) => one.normalize('NFD'));
  return deburr(parted).replaceAll('ς', 'σ');
}

/** Whether each code unit is a small letter that a tile can show. */
export function isLetters(text: string): boolean {
  if (/^[a-z]+$/.test(text)) return true;
  // The scripts whose letters stand apart and run left to right, so that tiles can show them.
  const tileLetters =
    /^(?:(?=[\p{Ll}\p{Lm}])[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}])+$/u;
  return tileLetters.test(text) && [...text].length === text.length;
}

/** Capitals, one for each letter: ß does not become SS. */
export function capitals(letters: string): string {
  if (letters.toUpperCase().length === letters.length) return letters.toUpperCase();
  return letters.replace(/./g, (letter) =>
    letter.toUpperCase()[1] ? letter : letter.toUpperCase(),
  );
}

/** Whatever their accents. */
export const alphabetical = (words: readonly string[]) =>
  words.toSorted((one, other) => (normalise(one) < normalise(other) ? -1 : 1));

export function countOf(letter: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(letter); at >= 0; at = text.indexOf(letter, at + 1)) count++;
  return count;
}

export const sortLetters = (text: string) => [...text].sort().join('');

/** The first code unit of `word` that `letters` cannot supply. It sifts thousands, so has no iterator. */
export function missingLetter(word: string, letters: string): string | undefined {
  for (let at = 0; at < word.length; at++) {
    const letter = word.charAt(at);
    if (countOf(letter, word) > countOf(letter, letters)) return letter;
  }
  return undefined;
}

/** What remains of `letters` after taking out those of `word`. */
export function withoutLetters(letters: string, word: string): string {
  return [...word].reduce((left, letter) => left.replace(letter, ''), letters);
}

/** Why `letters` cannot spell `word`, if they cannot: "there is only one O". */
export function shortageOf(word: string, letters: string): string | undefined {
  const letter = missingLetter(word, letters);
  if (!letter) return undefined;
  if (!isLetters(letter)) return 'use only letters';
  const name = capitals(letter);
  const count = countOf(letter, letters);
  if (count === 0) return `there is no ${name}`;
  return count === 1 ? `there is only one ${name}` : `there are only ${count} ${name}'s`;
}

const alphabet = 'abcdefghijklmnopqrstuvwxyz';

/** Base 26, with zero as no letters at all. Released challenge codes depend on it. */
export function numberToLetters(value: number): string {
  return value === 0 ? '' : numberToLetters(Math.floor(value / 26)) + alphabet[value % 26];
}

export function lettersToNumber(letters = ''): number {
  return [...letters].reduce((value, letter) => value * 26 + alphabet.indexOf(letter), 0);
}
