import { differenceBy } from 'es-toolkit/array';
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
  const gone = differenceBy(before, after, ({ word }) => word);
  const added = new Set(differenceBy(after, before, ({ word }) => word));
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
