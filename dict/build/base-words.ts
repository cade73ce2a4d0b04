import { comparatives, inflections } from './inflections.ts';
import { allHeadwords, headwords } from './wordnet.ts';

/** The words that WordNet can define, less the inflections and -ly adverbs of other words. */
export function baseWords(words: ReadonlySet<string>): string[] {
  const defined = allHeadwords();
  const adjectives = headwords('adj');
  const nouns = headwords('noun');
  const adverbs = headwords('adv');
  const forms = new Set(
    [...words]
      .filter((word) => word.length >= 3)
      .flatMap((word) => [
        ...inflections(word),
        ...(adjectives.has(word) ? comparatives(word) : []),
      ]),
  );
  const isAdverb = (word: string) =>
    word.endsWith('ly') && adverbs.has(word) && !adjectives.has(word) && !nouns.has(word);
  return [...words].filter((word) => defined.has(word) && !forms.has(word) && !isAdverb(word));
}
