import { distance } from 'fastest-levenshtein';
import type { ListEntry } from './entry.ts';
import { sortLetters } from './letters.ts';
import { plainLettersOf } from './spelling.ts';

/** An entry whose spelling changed, and which is still the same entry. */
export type Correction = { from: string; to: string };

/** With more words gone than this, the list has been rewritten, not corrected. */
const mostCorrected = 200;

/**
 * The words of `before` that `after` only respells. The two must be nearly alike. Then either they
 * have the same meaning, or they differ only by accents, or a non-word has become a word:
 * "cat" does not turn into "car", nor "maison" into "raison".
 */
export function correctionsBetween(
  before: readonly ListEntry[],
  after: readonly ListEntry[],
  isWord: (word: string) => boolean,
): Correction[] {
  const onlyIn = (one: readonly ListEntry[], other: readonly ListEntry[]) => {
    const words = new Set(other.map(({ word }) => word));
    return one.filter(({ word }) => !words.has(word));
  };
  const [gone, added] = [onlyIn(before, after), new Set(onlyIn(after, before))];
  if (gone.length > mostCorrected) return [];
  return gone.flatMap((old) => {
    const from = plainLettersOf(old.word);
    const fix = [...added].find(({ word, meaning }) => {
      const to = plainLettersOf(word);
      const isNear =
        sortLetters(to) === sortLetters(from) || distance(to, from) <= Math.min(2, from.length / 3);
      if (!isNear || (meaning && meaning === old.meaning)) return isNear;
      return to === from ? !(meaning && old.meaning) : isWord(to) && !isWord(from);
    });
    if (fix) added.delete(fix);
    return fix ? { from: old.word, to: fix.word } : [];
  });
}
