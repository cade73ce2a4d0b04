import { notInDictionary } from '../../engine/rules.ts';
import { listed, sentence } from '../../text/format.ts';
import { InputError } from '../../text/input-error.ts';
import { givenLetters } from '../../words/given-letters.ts';
import { shortageOf } from '../../words/letters.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { lengths, rackSize } from './tiles.ts';

export const tabletopSeconds = 300;

export function givenRack(text: string, lexicon: Lexicon): string {
  const rack = givenLetters(text.replace(/[\s,]/g, ''), 'A rack', lexicon);
  if (rack.length !== rackSize) {
    throw new InputError(`A rack has ${rackSize} letters, and this one has ${rack.length}.`);
  }
  return rack;
}

export function openLengths(played: readonly string[]): number[] {
  return lengths.filter((length) => !played.some((word) => word.length === length));
}

export const listLengths = (wanted: readonly number[]) => listed(wanted, 'or');

export function check(
  tiles: string,
  wanted: readonly number[],
  lexicon: Lexicon,
  word: string,
): string | undefined {
  if (!wanted.includes(word.length)) {
    return `Sorry, wrong length: the word must have ${listLengths(wanted)} letters.`;
  }
  const shortage = shortageOf(word, tiles);
  if (shortage) return `Sorry, the rack lacks those tiles: ${shortage}.`;
  return lexicon.has(word) ? undefined : notInDictionary;
}

export function checkSoFar(tiles: string, wanted: readonly number[], typed: string) {
  if (typed.length <= Math.max(...wanted)) return sentence(shortageOf(typed, tiles));
  return `Too long: the word must have ${listLengths(wanted)} letters.`;
}
