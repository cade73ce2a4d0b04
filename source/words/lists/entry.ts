import { shorten } from '../../text/format.ts';
import { printable } from '../../text/printable.ts';
import { isLetters, maxWordLength } from '../letters.ts';
import { exactly, lettersOf } from '../spelling.ts';

/** A word as its list spells it, and the list's meaning for it. */
export type ListEntry = { word: string; meaning?: string };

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

const longestMeaning = 500;

export function entryOf(word: string, meaning = ''): ListEntry {
  word = word.normalize('NFC');
  const tidy = meaning && printable(shorten(meaning.replace(/\s+/g, ' ').trim(), longestMeaning));
  return tidy ? { word, meaning: tidy } : { word };
}

/** The one spelled just so, or else in another case. */
export function findSpelled<Entry extends ListEntry>(entries: readonly Entry[], typed: string) {
  const spelling = typed.trim().normalize('NFC');
  return (
    entries.find(({ word }) => word === spelling) ??
    entries.find(({ word }) => exactly(word) === exactly(spelling))
  );
}

/** Each spelling once, in its first place, with all of its meanings. */
export function withoutRepeats(entries: readonly ListEntry[]): ListEntry[] {
  const byWord = new Map<string, ListEntry>();
  for (const entry of entries) {
    const { meaning } = byWord.get(entry.word) ?? {};
    const isNew = entry.meaning && !meaning?.split('; ').includes(entry.meaning);
    if (!meaning) byWord.set(entry.word, entry);
    else if (isNew) byWord.set(entry.word, entryOf(entry.word, `${meaning}; ${entry.meaning}`));
  }
  return [...byWord.values()];
}

/** What was made of some lines: their entries, the lines left over, and how they were taken if that is in doubt. */
export type Reading = { entries: ListEntry[]; skipped: Line[]; remark?: string };

export type Line = { text: string; number: number };
