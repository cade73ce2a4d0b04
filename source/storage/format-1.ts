import * as v from 'valibot';
import { categoryOf, Puzzle, RoundState } from '../engine/record.ts';

/** Format 1 compared rounds by their label, and knew a word file only by the name in it. */
export const RoundOfFormat1 = v.pipe(
  v.looseObject({ puzzle: Puzzle, rules: v.string(), dictionary: RoundState.entries.dictionary }),
  v.transform((round) => {
    const { puzzle, rules, dictionary } = round;
    const list =
      puzzle.mode === 'file' && rules.includes(',') ? { id: rules, name: '' } : undefined;
    const isChosen = ['word', 'own', 'topown'].includes(puzzle.mode);
    return { ...round, category: categoryOf({ ...puzzle, list }, isChosen, dictionary) };
  }),
);
