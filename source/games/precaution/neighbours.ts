import { type Phrase, wordSpan } from '../../text/blocks.ts';
import { sortLetters, withoutLetters } from '../../words/letters.ts';

const mostShown = 4;

/** Missed words that come almost free with the player's own, the easiest first. */
export function describeNeighbours(
  played: readonly string[],
  easiestMissed: readonly string[],
  spell: (word: string) => string,
): Phrase[] {
  const sorted = played.map(sortLetters);
  const steps = [];
  for (const word of easiestMissed) {
    const letters = sortLetters(word);
    const shorter = [...word].map((_, place) => word.slice(0, place) + word.slice(place + 1));
    const own = played.find((one, index) => sorted[index] === letters || shorter.includes(one));
    if (own) steps.push({ word, step: `${spell(own)} ${stepBetween(own, word)}` });
    if (steps.length === mostShown) break;
  }
  const phrases = steps.flatMap(({ word, step }, index) => [
    index === 0 ? 'One step from your own words: ' : ', ',
    wordSpan(word),
    ` (${step})`,
  ]);
  return steps.length > 0 ? [...phrases, '.'] : [];
}

function stepBetween(own: string, word: string): string {
  const added = withoutLetters(word, own);
  return added ? `with ${added.toUpperCase()} added` : 'rearranged';
}
