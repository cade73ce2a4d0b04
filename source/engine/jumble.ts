import type { Lexicon } from '../words/lexicon.ts';
import type { Random } from './random.ts';

const randomTries = 60;

/**
 * A random order of `letters` that is neither forbidden nor a blocked word, if one exists.
 * Where it can, it also avoids any other word, and a blocked word inside a longer row.
 */
export function jumble(
  letters: string,
  isForbidden: (order: string) => boolean,
  lexicon: Lexicon,
  random: Random,
): string | undefined {
  const isAllowed = (order: string) => !isForbidden(order) && !lexicon.isBlocked(order);
  for (let tries = 0; tries < randomTries; tries++) {
    const order = random.shuffle(letters);
    if (isAllowed(order) && !lexicon.has(order) && !hidesBlockedWord(order, lexicon)) return order;
  }
  // Only words are ever disallowed, so this search is short however many orders there are.
  for (const order of orders(random.shuffle(letters))) if (isAllowed(order)) return order;
  return undefined;
}

function hidesBlockedWord(row: string, lexicon: Lexicon): boolean {
  for (let start = 0; start < row.length; start++) {
    for (let end = start + 3; end <= row.length; end++) {
      if (lexicon.isBlocked(row.slice(start, end))) return true;
    }
  }
  return false;
}

function* orders(letters: string): Generator<string> {
  if (letters === '') yield '';
  for (const first of new Set(letters)) {
    for (const rest of orders(letters.replace(first, ''))) yield first + rest;
  }
}
