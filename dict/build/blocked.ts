import { cuss } from 'cuss';
import { isLetters, maxWordLength } from '../../source/words/letters.ts';
import { readEdits, readPackageFile } from './files.ts';
import { comparatives, derivatives, inflections } from './inflections.ts';
import type { Scowl } from './scowl.ts';
import { headwords, labelledOffensive } from './wordnet.ts';

export function buildBlocked(scowl: Scowl, accepted: ReadonlySet<string>): Set<string> {
  const allowed = new Set(readEdits('blocked-allow'));
  const isBlockable = (word: string) =>
    isLetters(word) && word.length <= maxWordLength && !allowed.has(word);
  // Far more than the accepted set, because a player's own dictionary may be that broad.
  const known = new Set([
    ...accepted,
    ...scowl({ size: 95, kinds: ['words', 'upper'], withNames: true }),
  ]);
  const pattern = new RegExp(readEdits('blocked-patterns').join('|'));
  const roots = [
    ...listedOffensive(),
    ...readEdits('blocked-add'),
    ...[...known].filter((word) => pattern.test(word)),
  ].filter(isBlockable);

  const adjectives = headwords('adj');
  const forms = roots
    .flatMap((root) => [
      ...inflections(root),
      ...(adjectives.has(root) || root.endsWith('y')
        ? [...comparatives(root), ...derivatives(root)]
        : []),
    ])
    .filter((form) => known.has(form) && isBlockable(form));
  return new Set([...roots, ...forms]);
}

function listedOffensive(): string[] {
  // cuss rates a word 0 where it is seldom meant to offend, as with "adult" and "banana".
  const rated = Object.entries(cuss).flatMap(([word, rating]) => (rating > 0 ? [word] : []));
  const naughty: string[] = JSON.parse(readPackageFile('naughty-words/en.json'));
  return [...rated, ...naughty, ...labelledOffensive()];
}
