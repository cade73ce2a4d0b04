import { minBy } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import { jumble } from '../../engine/jumble.ts';
import { type Puzzle, spellingOf, wordsPlayed } from '../../engine/record.ts';
import type { MatchRules } from '../../engine/turns.ts';
import { wordSpan } from '../../text/blocks.ts';
import { plural } from '../../text/format.ts';
import { InputError } from '../../text/input-error.ts';
import { wayIn } from './coach.ts';
import { deal, type ScrambleOptions } from './deal.ts';
import { chanceOfSeeing, difficultyOf } from './difficulty.ts';
import { chances } from './guesses.ts';
import { rulesFor } from './rules.ts';

const wordsEach = 5;

/** A seat's word is the likest of this many to the word that another seat at its level has. */
const wordsCompared = 24;

export const match: MatchRules<ScrambleOptions> = {
  isShared: false,
  passesAfter: 'puzzle',
  refuses: ['practice', 'reverse', 'results'],
  about: 'Five jumbled words each, everyone at their own level.',
  instructions: [
    'Take turns at a jumbled word, five words each. The first guess scores 3, the second 2, the third 1. The highest total wins.',
    'Unless a level or a list was chosen for all, each player gets words of their own level, from their settings. Type 0 to give up a word.',
  ],

  deal(seats, dealer) {
    // Seats at one level, and all seats on a list, draw from one pile, so that nobody gets a word twice.
    const piles = new Map<string | undefined, { rest: Iterator<Puzzle, void>; drawn: Puzzle[] }>();
    const gap = (one: Puzzle, other: Puzzle) => {
      const [first = 0, second = 0] = [one, other].map(({ answer = '' }) =>
        difficultyOf(answer, dealer.lexicon),
      );
      return Math.abs(first - second) + Math.abs(one.letters.length - other.letters.length);
    };
    const laps = range(wordsEach).map(() => {
      const leads = new Map<string | undefined, Puzzle | undefined>();
      return seats.flatMap(({ options, computer }) => {
        const level = options.words || options.list ? undefined : (computer ?? options.level);
        const pile = piles.get(level) ?? { rest: deal({ ...options, level }, dealer), drawn: [] };
        const lead = level ? leads.get(level) : undefined;
        const lacking = Math.max(0, (lead ? wordsCompared : 1) - pile.drawn.length);
        const drawn = [
          ...pile.drawn,
          ...range(lacking).flatMap(() => pile.rest.next().value || []),
        ];
        const puzzle = lead ? minBy(drawn, (other) => gap(lead, other)) : drawn[0];
        piles.set(level, { ...pile, drawn: drawn.filter((other) => other !== puzzle) });
        leads.set(level, lead ?? puzzle);
        return puzzle ?? [];
      });
    });
    const whole = laps.filter((lap) => lap.length === seats.length);
    if (whole.length === 0) throw new InputError('A match needs at least a word for each seat.');
    return seats.map((_, seat) => whole.flatMap((lap) => lap[seat] ?? []));
  },

  lesson({ puzzles, hand }, lexicon) {
    const turns = puzzles.map((puzzle, place) => ({
      puzzle,
      score: rulesFor(puzzle, lexicon).score(wordsPlayed(hand.done[place] ?? [])),
    }));
    const worst = minBy(
      turns,
      ({ puzzle, score }) => score + (wayIn(puzzle.answer ?? '', lexicon) ? 0 : 0.5),
    );
    if (!worst || worst.score === chances) return undefined;
    const way = wayIn(worst.puzzle.answer ?? '', lexicon);
    return [
      wordSpan(spellingOf(worst.puzzle)),
      ` cost you ${plural(chances - worst.score, 'point')}${way ? `: ${way}` : '.'}`,
    ];
  },

  computer(level, { puzzle: { letters, answer = letters }, played, lexicon, random }) {
    const seconds = letters.length + random.below(10);
    if (random.below(1000) < 1000 * chanceOfSeeing(level, answer, lexicon))
      return { word: lexicon.isBlocked(answer) ? undefined : answer, seconds };
    const isUseless = (order: string) =>
      order === answer || order === letters || played.includes(order) || lexicon.has(order);
    return { word: jumble(letters, isUseless, lexicon, random), seconds };
  },
};
