import * as v from 'valibot';
import { Random } from '../engine/random.ts';
import { categoryOf, Puzzle, RoundState } from '../engine/record.ts';
import { english } from '../words/language.ts';

/** Format 1 compared rounds by their label, and knew a word file only by the name in it. */
export const RoundOfFormat1 = v.pipe(
  v.looseObject({
    puzzle: Puzzle,
    rules: v.string(),
    dictionary: RoundState.entries.dictionary,
    daily: v.optional(v.looseObject({})),
  }),
  v.transform((round) => {
    const { puzzle, rules, dictionary } = round;
    const list = puzzle.mode === 'file' && rules.includes(',') ? rules : undefined;
    const isChosen = ['word', 'own', 'topown'].includes(puzzle.mode);
    const daily = round.daily && { ...round.daily, parts: 5, isFormat1: true };
    return {
      ...round,
      daily,
      category: categoryOf(puzzle, isChosen, list, { file: dictionary, language: english }),
    };
  }),
);

/** Format 1 drew the day's answers by its date, and a set begun then keeps them. The racks are the same. */
export function dailyLineOfFormat1(pool: string, date: string, lines: readonly string[]) {
  if (!['easy', 'normal', 'hard'].includes(pool)) return undefined;
  return lines.toSorted()[new Random(`daily/${date}/${pool}/scramble/words`).below(lines.length)];
}
