import { readEdits, readPackageFile } from './files.ts';
import type { Scowl } from './scowl.ts';

/** Other two-letter entries without a vowel are abbreviations. */
const vowellessWords = new Set(['hm', 'mm', 'sh']);

export function buildAccepted(scowl: Scowl): Set<string> {
  // SCOWL's short and rare entries are thick with abbreviations, so they need a second opinion.
  const gameWords = new Set<string>(JSON.parse(readPackageFile('an-array-of-english-words')));
  const trusted = [...scowl({ size: 70 })].filter((word) => word.length >= 4);
  const confirmed = [...scowl({ size: 80, kinds: ['words', 'abbreviations'] })]
    .filter((word) => gameWords.has(word))
    .filter((word) => word.length > 2 || /[aeiouy]/.test(word) || vowellessWords.has(word));
  return new Set([...trusted, ...confirmed, ...readEdits('accepted-add')]);
}
