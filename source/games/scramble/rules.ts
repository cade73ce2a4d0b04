import { difference } from 'es-toolkit/array';
import { range, sumBy } from 'es-toolkit/math';
import { describeMask } from '../../engine/board.ts';
import { asGrade, creditFor } from '../../engine/grade.ts';
import { clueOf, meaningOfAnswer } from '../../engine/hints.ts';
import { houseWordsIn, wordsPlayed } from '../../engine/moves.ts';
import { type Puzzle, tiledFormOf } from '../../engine/puzzle.ts';
import type { Performance, Rules } from '../../engine/rules.ts';
import { bannerOf, heading, text, toned, wordSpan, wordSpans } from '../../text/blocks.ts';
import { capitalise, ordinal, plural } from '../../text/format.ts';
import { countOf } from '../../words/letters.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { marksIn } from '../../words/spelling.ts';
import { coach } from './coach.ts';
import { chanceOfSeeing } from './difficulty.ts';
import { chances, judgeOf, levels, maskOf } from './guesses.ts';

/** The grade of a win with each guess. */
const worth = [100, 70, 40];

export function rulesFor(puzzle: Puzzle, lexicon: Lexicon): Rules {
  const { mode, letters, answer = letters, clue, spelling = answer } = puzzle;
  const { isAnswer, isAnagram, wins, tilesIn, read, check, checkSoFar } = judgeOf(puzzle, lexicon);
  const maskFor = (guess: string) =>
    wins(guess) ? tilesIn(guess) : maskOf(answer, tilesIn(guess));
  const isWon = (played: readonly string[]) => played.slice(-1).some(wins);

  /** As if the word had been found at that guess. */
  const gradeAt = (guess: number, { moves }: Performance) => {
    const credit = houseWordsIn(moves).length > 0 ? 0 : creditFor(answer, moves);
    return asGrade((worth[guess - 1] ?? 0) * credit);
  };
  const grade = (round: Performance) => {
    const played = wordsPlayed(round.moves);
    return isWon(played) ? gradeAt(played.length, round) : 0;
  };

  const explain = (word: string, meaning?: string) =>
    text(wordSpan(word), ': ', meaning ?? toned('muted', 'no definition'));
  const isClued = puzzle.isClued ?? mode === 'practice';
  const entry = { word: spelling, meaning: clue, sentence: puzzle.sentence, isClued };
  const shownClue = puzzle.isReversed ? clue : clueOf(entry, lexicon);

  return {
    title: 'Scramble',
    label: mode === 'file' ? 'Own words' : capitalise(mode),
    greet: (name) => `Hello, ${name}! Which word is this? 0 gives up.`,
    read,
    check,
    checkSoFar,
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
        marks: marksIn(tiledFormOf(puzzle)),
        guesses: played.map((word) => ({ word, tiles: tilesIn(word), mask: maskFor(word) })),
      },
    }),

    react(played) {
      if (isWon(played)) return { tone: 'good', text: 'Correct!' };
      const mask = maskFor(played.at(-1) ?? '');
      const left = plural(chances - played.length, 'guess', 'guesses');
      const spoken = `Not that. ${capitalise(describeMask(mask))}.`;
      return { tone: 'bad', text: `Not that. In the right place: ${mask} (${left} left)`, spoken };
    },

    verdict(played, { outcome, ending }) {
      if (outcome !== 'won')
        return `${ending === 'gave-up' ? 'You gave up.' : 'You lost.'} The word was ${spelling}.`;
      const word = played.at(-1) ?? '';
      const intended = isAnswer(word) ? '' : ` The intended word was ${spelling}.`;
      return `You won with ${isAnswer(word) ? spelling : lexicon.spell(word)} in ${plural(played.length, 'guess', 'guesses')}!${intended}`;
    },

    remark: (played, { outcome }) =>
      outcome === 'won' ? `${ordinal(played.length)} guess` : 'not solved',
    grade,
    story: ({ moves }) =>
      wordsPlayed(moves).map((guess) => 1 - countOf('_', maskFor(guess)) / answer.length),
    par() {
      const chance = chanceOfSeeing('normal', answer, lexicon);
      return asGrade(sumBy(worth, (merit, guess) => merit * chance * (1 - chance) ** guess));
    },

    review(round) {
      const played = wordsPlayed(round.moves);
      const isWin = round.outcome === 'won';
      const found = isWin ? played.slice(-1).filter(isAnagram) : [];
      const winners = levels.includes(mode) ? lexicon.anagrams(answer) : [];
      const others = difference(winners, [answer, ...found]);
      return {
        banner: { ...bannerOf(answer, isWin), gaps: marksIn(tiledFormOf(puzzle)) },
        tips: coach(answer, (isWin ? played.slice(0, -1) : played).map(tilesIn), lexicon, {
          first: gradeAt(1, round) - grade(round),
          sooner: isWin ? gradeAt(Math.max(1, played.length - 1), round) - grade(round) : 0,
        }),
        details: [
          heading('The word'),
          explain(spelling, meaningOfAnswer(puzzle, lexicon)),
          ...found.map((word) => explain(word, lexicon.meaning(word))),
          ...(others.length > 0 ? [text('Other anagrams: ', ...wordSpans(others, ', '))] : []),
        ],
      };
    },
  };
}
