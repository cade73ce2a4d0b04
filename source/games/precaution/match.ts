import { minBy } from 'es-toolkit/array';
import type { MatchRules } from '../../engine/turns.ts';
import { deal, type PrecautionOptions } from './deal.ts';
import {
  check,
  checkSoFar,
  classicSeconds,
  commonWords,
  isAnyLeft,
  nextLetter,
  unplayed,
} from './legal-words.ts';
import { rulesFor } from './rules.ts';

/** What each level knows, and how many seconds it takes: `least`, and `search` shared among its choices. */
const levels = {
  easy: { familiarity: 4.2, longest: 4, least: 9, search: 40 },
  normal: { familiarity: 3.5, longest: 7, least: 5, search: 30 },
  hard: { familiarity: 0, longest: 30, least: 3, search: 20 },
};

/** After a word that leaves no common reply any letter will do, so that no first move wins by force. */
function letterWanted(common: readonly string[], played: readonly string[]): string | undefined {
  return isAnyLeft(common, played, nextLetter(played)) ? nextLetter(played) : undefined;
}

export const match: MatchRules<PrecautionOptions> = {
  isShared: true,
  passesAfter: 'word',
  refuses: ['untimed'],
  about: 'A duel: one chain, a clock each, and the last one left wins.',
  usual: { random: true },
  instructions: [
    'Take turns to add a word to one chain. Each word has 3 or more letters from the tiles, and starts with the last letter of the one before. If no common word is left for that letter, any letter will do.',
    'Your clock runs only on your turn. When it runs out, or you type exit, you are out. The last one left wins.',
  ],

  deal(seats, dealer) {
    const { options = {} } = seats[0] ?? {};
    const [puzzle] = deal(options, dealer);
    // A player's setting may be untimed, but a duel needs its clocks.
    const seconds = Math.max(1, Math.floor((puzzle?.seconds ?? classicSeconds) / seats.length));
    return seats.map(() => (puzzle ? [{ ...puzzle, seconds }] : []));
  },

  rulesFor(puzzle, lexicon) {
    const alone = rulesFor(puzzle, lexicon);
    const { letters } = puzzle;
    const common = commonWords(letters, lexicon);
    return {
      ...alone,
      check: (played, word) => check(letters, lexicon, played, word, letterWanted(common, played)),
      checkSoFar: (played, typed) =>
        checkSoFar(letters, played, typed, letterWanted(common, played)),
      board(played) {
        const board = alone.board(played);
        if (played.length === 0 || letterWanted(common, played)) return board;
        return {
          ...board,
          nextLetter: undefined,
          isDeadEnd: false,
          prompt: 'Start with any letter',
        };
      },
    };
  },

  computer(level, { puzzle, played, lexicon, random }) {
    const { familiarity, longest, least, search } = levels[level];
    const common = commonWords(puzzle.letters, lexicon);
    const left = unplayed(common, played);
    const wanted = letterWanted(common, played) ?? '';
    const known = left.filter(
      (word) =>
        word.startsWith(wanted) &&
        word.length <= longest &&
        lexicon.familiarity(word) >= familiarity,
    );
    const choices = [...random.draw(known)];
    // Leaving no reply at all would free the next seat to choose.
    const replies = (word: string) =>
      left.filter((reply) => reply !== word && reply.startsWith(word.slice(-1))).length ||
      left.length;
    const seconds = ((least + search / (known.length + 1)) * (70 + random.below(61))) / 100;
    return { word: level === 'hard' ? minBy(choices, replies) : choices[0], seconds };
  },
};
