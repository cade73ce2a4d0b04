import { distance } from 'fastest-levenshtein';
import { sortLetters } from './letters.ts';
import type { Lexicon } from './lexicon.ts';

const mostEdits = 2;
const mostSuggestions = 3;

/** The common words that `typed` may be a misspelling of, the likeliest first. */
export function suggestionsFor(typed: string, lexicon: Lexicon): string[] {
  // Swapped letters are the commonest slip, though they take two edits to mend.
  const cost = (word: string) =>
    sortLetters(word) === sortLetters(typed) ? 0 : distance(word, typed);
  const near = lexicon.pool('common').filter((word) => distance(word, typed) <= mostEdits);
  const least = Math.min(...near.map(cost));
  return near
    .filter((word) => cost(word) === least)
    .sort((one, other) => lexicon.familiarity(other) - lexicon.familiarity(one))
    .slice(0, mostSuggestions)
    .map(lexicon.spell);
}
