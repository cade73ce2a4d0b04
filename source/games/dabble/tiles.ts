import { scoreOf } from '../../engine/board.ts';
import type { Lexicon } from '../../words/lexicon.ts';

export const rackSize = 20;

export const lengths = [2, 3, 4, 5, 6];

/** The points on the tiles of some words. */
export const totalOf = (words: readonly string[], lexicon: Lexicon) =>
  scoreOf(words.join(''), lexicon.tiles().points);
