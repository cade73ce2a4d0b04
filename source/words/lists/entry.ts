import { shorten } from '../../text/format.ts';
import { printable } from '../../text/printable.ts';
import { isLetters, maxWordLength, normalise } from '../letters.ts';

/** A word as its list spells it, and the list's meaning for it. */
export type ListEntry = { word: string; meaning?: string };

/** The marks that a word may hold between its letters. Typing them is optional. */
const marks = /['’‘`´\- ‐‑.]/g;

/** What has to be typed: "Größe" is grosse, and "won’t" is wont. */
export const lettersOf = (word: string) => normalise(word).replace(marks, '');

export function isWord(text: string): boolean {
  if (text.length <= maxWordLength && isLetters(text)) return true;
  if (
    text.length > 3 * maxWordLength ||
    !/^[\p{L}\p{M}]+(?:['’‘`´\-‐‑][\p{L}\p{M}]+)*['’]?$/u.test(text)
  )
    return false;
  return isLetters(lettersOf(text)) && lettersOf(text).length <= maxWordLength;
}

/** "ice cream" or "der Hund". Only a meaning beside it tells it from a title. */
export function isPhrase(text: string): boolean {
  const words = text.split(' ');
  return words.length <= 3 && words.every(isWord) && lettersOf(text).length <= maxWordLength;
}

/** Each mark of a word, by the number of letters before it. */
export function marksIn(word: string): Record<number, string> {
  return Object.fromEntries(
    [...word.matchAll(marks)].map((mark) => [lettersOf(word.slice(0, mark.index)).length, mark[0]]),
  );
}

const longestMeaning = 500;

export function entryOf(word: string, meaning = ''): ListEntry {
  const tidy = meaning && printable(shorten(meaning.replace(/\s+/g, ' ').trim(), longestMeaning));
  return tidy ? { word, meaning: tidy } : { word };
}

/** What was made of some lines: their entries, the lines left over, and how they were taken if that is in doubt. */
export type Reading = { entries: ListEntry[]; skipped: Line[]; remark?: string };

export type Line = { text: string; number: number };
