import { baseWords } from './base-words.ts';
import type { CommonSets } from './common.ts';
import { readChosen, readEdits } from './files.ts';
import type { Scowl } from './scowl.ts';

/** Well-known base words, fit to be the centre of a round in any game. */
export function findShowpieces(scowl: Scowl, { common, familiar }: CommonSets): string[] {
  // With one spelling, a run of rounds never deals both "flavor" and "flavour".
  const american = scowl({ size: 20, spellings: ['english', 'american'] });
  const removed = new Set(readEdits('answers-remove'));
  const ranked = baseWords(common).filter((word) => familiar.has(word) && american.has(word));
  return [...new Set([...ranked, ...readChosen('answers-add', common)])].filter(
    (word) => !removed.has(word),
  );
}

export function buildAnswers(showpieces: readonly string[], common: ReadonlySet<string>) {
  const ofLength = (shortest: number, longest: number) =>
    showpieces.filter((word) => word.length >= shortest && word.length <= longest);
  return { easy: readChosen('easy', common), normal: ofLength(6, 7), hard: ofLength(8, 10) };
}
