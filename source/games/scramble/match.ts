import { range } from 'es-toolkit/math';
import { jumble } from '../../engine/jumble.ts';
import type { Puzzle } from '../../engine/record.ts';
import type { MatchRules } from '../../engine/turns.ts';
import { InputError } from '../../text/input-error.ts';
import { deal, type ScrambleOptions } from './deal.ts';

const wordsEach = 5;

/** How many times in a hundred each level sees the word, at each guess. */
const insight = { easy: 22, normal: 50, hard: 85 };

export const match: MatchRules<ScrambleOptions> = {
  isShared: false,
  passesAfter: 'puzzle',
  refuses: ['practice', 'results'],
  about: 'Five jumbled words each, everyone at their own level.',
  instructions: [
    'Take turns at a jumbled word, five words each. The first guess scores 3, the second 2, the third 1. The highest total wins.',
    'Each player gets words of their own level, from their settings. Type 0 to give up a word.',
  ],

  deal(seats, dealer) {
    // Seats at one level, and all seats on a list, draw from one pile, so that nobody gets a word twice.
    const piles = new Map<string | undefined, Iterator<Puzzle, void>>();
    const draws = seats.map(({ options, computer }) => {
      const level = options.words || options.list ? undefined : (computer ?? options.level);
      const pile = piles.get(level) ?? deal({ ...options, level }, dealer);
      piles.set(level, pile);
      return () => pile.next().value || [];
    });
    const laps = range(wordsEach).map(() => draws.flatMap((draw) => draw()));
    const whole = laps.filter((lap) => lap.length === seats.length);
    if (whole.length === 0) throw new InputError('A match needs at least a word for each seat.');
    return seats.map((_, seat) => whole.flatMap((lap) => lap[seat] ?? []));
  },

  computer(level, { puzzle: { letters, answer = letters }, played, lexicon, random }) {
    const seconds = letters.length + random.below(10);
    if (random.below(100) < insight[level])
      return { word: lexicon.isBlocked(answer) ? undefined : answer, seconds };
    const isUseless = (order: string) =>
      order === answer || order === letters || played.includes(order) || lexicon.has(order);
    return { word: jumble(letters, isUseless, lexicon, random), seconds };
  },
};
