import { difference, uniq } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import { describeMask } from '../../engine/board.ts';
import { clueFor, headwordOf, meaningOfAnswer } from '../../engine/hints.ts';
import type { Puzzle } from '../../engine/record.ts';
import { isHinted, wordsPlayed } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { type Block, heading, text, toned, wordSpan, wordSpans } from '../../text/blocks.ts';
import { capitalise, ordinal, plural } from '../../text/format.ts';
import { sortLetters } from '../../words/letters.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { marksIn } from '../../words/lists/entry.ts';
import { coach } from './coach.ts';
import { chances, check, checkSoFar, doubt, levels, maskOf } from './guesses.ts';

export function rulesFor(puzzle: Puzzle, lexicon: Lexicon): Rules {
  const { mode, letters, answer = letters, list, clue, spelling = answer } = puzzle;
  const anagramsWin = levels.includes(mode);
  const isAnagram = (guess: string) =>
    guess !== answer && sortLetters(guess) === sortLetters(answer) && lexicon.has(guess);
  const wins = (guess = '') => guess === answer || (anagramsWin && isAnagram(guess));
  const maskFor = (guess: string) => (wins(guess) ? guess : maskOf(answer, guess));
  const isWon = (played: readonly string[]) => wins(played.at(-1));

  const spelled = (word = '') => (word === answer ? spelling : word);
  const meaningOf = (word: string) =>
    word === answer ? meaningOfAnswer(puzzle, lexicon) : lexicon.meaning(word);
  const explain = (word: string): Block =>
    text(
      { ...wordSpan(word), text: spelled(word) },
      ': ',
      meaningOf(word) ?? toned('muted', 'no definition'),
    );
  const shownClue =
    clue || mode === 'practice' ? clueFor(headwordOf(puzzle), lexicon, clue) : undefined;

  return {
    title: 'Scramble',
    label: mode === 'file' ? 'Own words' : capitalise(mode),
    isChosen: false,
    isMeantForReplay: list !== undefined || mode === 'practice',
    isAnswer: wins,
    greet: (name) => `Hello, ${name}! Which word is this? 0 gives up.`,
    check: (played, guess) => check(!anagramsWin && isAnagram(guess), played, guess),
    checkSoFar: (played, typed) => checkSoFar(letters, played, typed),
    doubt: (guess) => doubt(letters, guess),
    isSlip: (guess) => list !== undefined && guess !== answer,
    status: (played) => (isWon(played) ? 'won' : played.length < chances ? 'playing' : 'lost'),
    score: (played) => (isWon(played) ? chances + 1 - played.length : 0),
    hint: () => ({ word: answer }),

    board: (played) => ({
      prompt: `Guess ${Math.min(played.length + 1, chances)} of ${chances}`,
      clue: shownClue,
      body: {
        kind: 'guesses',
        worth: range(chances, 0, -1),
        length: answer.length,
        marks: marksIn(spelling),
        guesses: played.map((word) => ({ word, mask: maskFor(word) })),
      },
    }),

    react(played) {
      if (isWon(played)) return { tone: 'good', text: 'Correct!' };
      const mask = maskOf(answer, played.at(-1) ?? '');
      const left = plural(chances - played.length, 'guess', 'guesses');
      const spoken = `Not that. ${capitalise(describeMask(mask))}.`;
      return { tone: 'bad', text: `Not that. In the right place: ${mask} (${left} left)`, spoken };
    },

    lesson(round) {
      if (round.outcome === 'won' && mode !== 'practice') return undefined;
      const isRecalled = round.outcome === 'won' && !isHinted(round);
      return { word: answer, kind: isRecalled ? 'recalled' : 'missed' };
    },

    verdict(played, { outcome, ending }) {
      if (outcome !== 'won') {
        return `${ending === 'gave-up' ? 'You gave up.' : 'You lost.'} The word was ${spelling}.`;
      }
      const word = played.at(-1);
      const intended = word === answer ? '' : ` The intended word was ${answer}.`;
      return `You won with ${spelled(word)} in ${plural(played.length, 'guess', 'guesses')}!${intended}`;
    },

    grade: (played, { outcome }) =>
      outcome === 'won' ? `${ordinal(played.length)} guess` : 'Missed',

    squares: ({ moves }) =>
      wordsPlayed(moves).map((guess) => [...maskFor(guess)].map((mark) => (mark === '_' ? 0 : 3))),

    review({ moves, outcome }) {
      const played = wordsPlayed(moves);
      const isWin = outcome === 'won';
      const explained = uniq([answer, ...(isWin ? played.slice(-1) : [])]);
      const others = difference(lexicon.anagrams(answer), explained);
      const anagrams =
        others.length > 0 ? [text('Other anagrams: ', ...wordSpans(others, ', '))] : [];
      return {
        banner: { word: answer, marks: isWin ? '+'.repeat(answer.length) : '' },
        tips:
          isWin && played.length === 1
            ? []
            : coach(answer, isWin ? played.slice(0, -1) : played, lexicon),
        details: [heading('The word'), ...explained.map(explain), ...anagrams],
      };
    },
  };
}
