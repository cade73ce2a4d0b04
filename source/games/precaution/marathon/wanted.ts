import { countBy, maxBy, uniqBy } from 'es-toolkit/array';
import type { Lexicon } from '../../../words/lexicon.ts';
import { unplayed } from '../legal-words.ts';
import { edgeOf, longestChain, longestChainLength } from '../solver.ts';

/** A common word that has not been found, and what it would add to the chain. */
export type Gain = { word: string; adds: number };

/** One for each pair of a first and a last letter. `common` comes easiest first. */
export function gainsOf(common: readonly string[], played: readonly string[]): Gain[] {
  const length = longestChainLength(played);
  return uniqBy(unplayed(common, played), edgeOf).map((word) => ({
    word,
    adds: longestChainLength([...played, word]) - length,
  }));
}

/** The word to ask for: one that adds much, and that can be thought of. Nothing once no common word helps. */
export function wantedWord(
  common: readonly string[],
  played: readonly string[],
  lexicon: Lexicon,
): Gain | undefined {
  const useful = gainsOf(common, played).filter(({ adds }) => adds > 0);
  // A link more is worth a word that is met a tenth as often.
  const best = maxBy(useful, ({ word, adds }) => adds + Math.min(lexicon.familiarity(word), 4));
  if (best) return best;
  // No one word adds anything, but two or more together may.
  const whole = longestChain([...played, ...unplayed(common, played)]);
  const [needed, found] = [countBy(whole, edgeOf), countBy(played, edgeOf)];
  const word = unplayed(common, played).find(
    (one) => (needed[edgeOf(one)] ?? 0) > (found[edgeOf(one)] ?? 0),
  );
  return word && whole.length > longestChainLength(played) ? { word, adds: 0 } : undefined;
}
