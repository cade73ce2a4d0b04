import { type Phrase, wordSpan } from '../../text/blocks.ts';
import { sortLetters, withoutLetters } from '../../words/letters.ts';

const mostShown = 4;

/** The same for any order of the same letters, and seldom for others. */
function weightOf(word: string): number {
  let weight = 0;
  for (let place = 0; place < word.length; place++) weight += word.charCodeAt(place) ** 2;
  return weight;
}

/** Missed words that come almost free with the player's own, the easiest first. */
export function describeNeighbours(
  played: readonly string[],
  easiestMissed: readonly string[],
  spell: (word: string) => string,
): Phrase[] {
  const sorted = played.map(sortLetters);
  const weights = new Set(played.map(weightOf));
  // Most of a long source's thousands of words are ruled out by their weight alone.
  const mayBeNear = (word: string) => {
    const weight = weightOf(word);
    return weights.has(weight) || [...word].some((one) => weights.has(weight - weightOf(one)));
  };
  const steps = [];
  for (const word of easiestMissed) {
    if (!mayBeNear(word)) continue;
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
