import { sumBy } from 'es-toolkit/math';
import type { ComputerLevel } from '../../engine/turns.ts';
import { countOf } from '../../words/letters.ts';
import type { Lexicon } from '../../words/lexicon.ts';

/** How hard a word is to see: the more orders its letters have, and the less it is met. Easy words are near 0, and hard ones near 3. */
export function difficultyOf(word: string, lexicon: Lexicon): number {
  const orders = sumBy([...word], (letter, place) =>
    Math.log((place + 1) / countOf(letter, word.slice(0, place + 1))),
  );
  const rarity = 4.5 - Math.min(4.5, lexicon.familiarity(word) || 3.5);
  return 0.3 * (orders - 4) + 0.5 * rarity;
}

/** The difficulty at which each level sees a word at half of its guesses. */
const skill = { easy: -1.2, normal: 1.3, hard: 4.5 };

export const chanceOfSeeing = (level: ComputerLevel, word: string, lexicon: Lexicon) =>
  1 / (1 + Math.exp(difficultyOf(word, lexicon) - skill[level]));
