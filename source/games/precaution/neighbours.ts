import { type Phrase, wordSpan } from '../../text/blocks.ts';
import { withoutLetters } from '../../words/letters.ts';

const mostShown = 4;

/** Missed words that come almost free with the player's own, the easiest first. */
export function describeNeighbours(
  played: readonly string[],
  easiestMissed: readonly string[],
  spell: (word: string) => string,
): Phrase[] {
  const steps = [];
  for (const word of easiestMissed) {
    const own = played.find((one) => stepBetween(one, word));
    if (own) steps.push({ word, step: stepBetween(own, word)?.replace(own, spell(own)) });
    if (steps.length === mostShown) break;
  }
  const phrases = steps.flatMap(({ word, step }, index) => [
    index === 0 ? 'One step from your own words: ' : ', ',
    wordSpan(word),
    ` (${step})`,
  ]);
  return steps.length > 0 ? [...phrases, '.'] : [];
}

function stepBetween(own: string, word: string): string | undefined {
  const extra = word.length - own.length;
  if (extra < 0 || extra > 1 || withoutLetters(own, word) !== '') return undefined;
  if (extra === 0) return `${own} rearranged`;
  const letter = withoutLetters(word, own);
  const isInOrder = [...word].some(
    (_, place) => word.slice(0, place) + word.slice(place + 1) === own,
  );
  return isInOrder ? `${own} with ${letter.toUpperCase()} added` : undefined;
}
