import { scoreOf } from '../../engine/board.ts';
import type { Refusal } from '../../engine/game.ts';
import { givenLetters } from '../../engine/given-letters.ts';
import { InputError } from '../../engine/input-error.ts';
import { describeShortage, missingLetter } from '../../words/letters.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { lengths, points, rackSize } from './tiles.ts';

export const tabletopSeconds = 300;

export const totalOf = (words: readonly string[]) => scoreOf(words.join(''), points);

export function givenRack(text: string): string {
  const rack = givenLetters(text.replace(/[\s,]/g, ''), 'A rack');
  if (rack.length !== rackSize) {
    throw new InputError(`A rack has ${rackSize} letters, and this one has ${rack.length}.`);
  }
  return rack;
}

export function openLengths(played: readonly string[]): number[] {
  return lengths.filter((length) => !played.some((word) => word.length === length));
}

/** "2, 4 or 5". */
export function listLengths(wanted: readonly number[]): string {
  return wanted.join(', ').replace(/, (\d)$/, ' or $1');
}

export function check(
  tiles: string,
  wanted: readonly number[],
  lexicon: Lexicon,
  word: string,
): Refusal | undefined {
  if (!wanted.includes(word.length)) {
    const message = `Sorry, wrong length: the word must have ${listLengths(wanted)} letters.`;
    return { code: 'wrong-length', message };
  }
  const missing = missingLetter(word, tiles);
  if (missing) {
    const message = `Sorry, the rack lacks those tiles: ${describeShortage(missing, tiles)}.`;
    return { code: 'missing-tiles', message };
  }
  if (!lexicon.has(word)) {
    return { code: 'not-a-word', message: 'Sorry, that is not a valid dictionary word.' };
  }
  return undefined;
}
