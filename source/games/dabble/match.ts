import { maxBy } from 'es-toolkit/array';
import type { MatchRules } from '../../engine/turns.ts';
import { withoutLetters } from '../../words/letters.ts';
import { type DabbleOptions, dealRack } from './deal.ts';
import { openLengths, totalOf } from './legal-words.ts';
import { bag } from './tiles.ts';

/** What each level knows, and how many of those words it weighs before it plays the best of them. */
const levels = {
  easy: { familiarity: 4.2, weighs: 1 },
  normal: { familiarity: 3.5, weighs: 8 },
  hard: { familiarity: 0, weighs: Number.POSITIVE_INFINITY },
};

export const match: MatchRules<DabbleOptions> = {
  isShared: false,
  passesAfter: 'word',
  refuses: ['rack', 'tabletop'],
  about: 'Twenty tiles each from one bag. The highest total wins.',
  instructions: [
    'Everyone has 20 tiles from one bag. Take turns: all play a word of 2 letters, then of 3, 4, 5 and 6. Your tiles come back for each word.',
    'A word scores the points on its tiles, and the highest total wins. Type 0 to stop with the points that you have.',
  ],

  deal(seats, dealer) {
    let left = bag;
    return seats.map((_, seat) => {
      const letters = dealRack(false, dealer, seat, left);
      left = withoutLetters(left, letters);
      return [{ mode: 'bag', letters }];
    });
  },

  computer(level, { puzzle, played, lexicon, random }) {
    const { familiarity, weighs } = levels[level];
    const [length = 0] = openLengths(played);
    const common = lexicon.commonWords(puzzle.letters, length, length);
    const known = common.filter((word) => lexicon.familiarity(word) >= familiarity);
    const weighed = [...random.draw(known.length > 0 ? known : common)].slice(0, weighs);
    return { word: maxBy(weighed, (word) => totalOf([word])), seconds: 5 * length };
  },
};
