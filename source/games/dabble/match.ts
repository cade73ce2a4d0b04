import { memoize } from 'es-toolkit/function';
import { range, sum, sumBy } from 'es-toolkit/math';
import type { Dealer } from '../../engine/dealer.ts';
import { jumble } from '../../engine/jumble.ts';
import { bestTips } from '../../engine/rules.ts';
import type { MatchRules } from '../../engine/turns.ts';
import { countOf, withoutLetters } from '../../words/letters.ts';
import { onBetterWords } from './coach.ts';
import { chooseWord } from './computer.ts';
import { type DabbleOptions, dealRack, drawRack } from './deal.ts';
import { openLengths } from './legal-words.ts';
import { rackWords } from './rack-words.ts';
import { bestWords } from './solver.ts';
import { lengths, totalOf } from './tiles.ts';

/** The most by which the best totals of two racks may differ. */
const tolerance = 0.05;
const [drawsForASeat, freshStarts] = [150, 40];

/** Racks from one bag that are worth the same, in common words and in all. A tiny dictionary may have none. */
function evenRacks(count: number, dealer: Dealer): string[] {
  const { lexicon } = dealer;
  const [random, { bag }] = [dealer.random('racks'), lexicon.tiles()];
  // Nothing would make up for a Z that only one seat could have.
  const shared = [...bag].filter((tile) => countOf(tile, bag) > 1).join('');
  const leftBy = (racks: readonly string[]) => withoutLetters(shared, racks.join(''));
  const worthIn = (words: (rack: string) => string[]) =>
    memoize((rack: string) => {
      const best = bestWords(words(rack), lexicon);
      return best.every(Boolean) ? totalOf(best.map(String), lexicon) : Number.NaN;
    });
  // What a rack would score if its dearest tiles spelled words. It rules most racks out before any word is looked for.
  const ceiling = (rack: string) => {
    const dearest = [...rack]
      .map((tile) => totalOf([tile], lexicon))
      .sort((one, other) => other - one);
    return sumBy(lengths, (length) => sum(dearest.slice(0, length)));
  };
  const worths = [
    ceiling,
    worthIn((rack) => lexicon.commonWords(rack, 2, 6)),
    worthIn((rack) => lexicon.words(rack, 2, 6)),
  ];
  const isNear = (one: number, other: number) =>
    Math.abs(one - other) <= tolerance * Math.min(one, other);
  for (const _ of range(freshStarts)) {
    const racks = [drawRack(random, '', shared)];
    for (let tries = 0; racks.length < count && tries < drawsForASeat * racks.length; tries++) {
      const rack = drawRack(random, '', leftBy(racks));
      if (worths.every((worth) => racks.every((other) => isNear(worth(rack), worth(other)))))
        racks.push(rack);
    }
    // The first to be drawn sets the mark for the others, so who gets it is left to chance.
    if (racks.length === count)
      return [...random.draw(racks)].map(
        (rack) => jumble(rack, () => false, lexicon, random) ?? rack,
      );
  }
  const racks: string[] = [];
  for (const seat of range(count))
    racks.push(dealRack(false, dealer, seat, withoutLetters(bag, racks.join(''))));
  return racks;
}

export const match: MatchRules<DabbleOptions> = {
  isShared: false,
  passesAfter: 'word',
  refuses: ['rack', 'tabletop'],
  about: 'Twenty tiles each, of equal worth. The highest total wins.',
  instructions: [
    'Everyone has 20 tiles from one bag, and the racks are worth the same. Take turns: all play a word of 2 letters, then of 3, 4, 5 and 6. Your tiles come back for each word.',
    'A word scores the points on its tiles, and the highest total wins. Type 0 to stop with the points that you have.',
  ],

  deal: (seats, dealer) =>
    evenRacks(seats.length, dealer).map((letters) => [{ mode: 'bag', letters }]),

  lesson({ puzzles: [puzzle], hand }, lexicon) {
    const best = bestWords(rackWords(puzzle?.letters ?? '', lexicon).common(), lexicon);
    const [tip] = bestTips(onBetterWords(hand.words, best, (points) => points, lexicon));
    return tip && [...tip.phrases, ` That is ${tip.gain} points more.`];
  },

  computer(level, { puzzle, played, lexicon, random }) {
    const [length = 0] = openLengths(played);
    const word = chooseWord(
      level,
      lexicon.commonWords(puzzle.letters, length, length),
      lexicon,
      random,
    );
    return { word, seconds: 5 * length };
  },
};
