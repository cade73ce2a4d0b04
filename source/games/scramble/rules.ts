import { difference, uniq } from 'es-toolkit/array';
import type { Puzzle } from '../../engine/record.ts';
import { isHinted } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { type Block, text, toned, wordSpan, wordSpans } from '../../text/blocks.ts';
import { capitalise, plural } from '../../text/format.ts';
import { sortLetters } from '../../words/letters.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { chances, check, checkSoFar, levels, maskOf } from './guesses.ts';

export function rulesFor(
  { mode, letters, answer = letters, list }: Puzzle,
  lexicon: Lexicon,
): Rules {
  const anagramsWin = levels.includes(mode);
  const isAnagram = (guess: string) =>
    guess !== answer && sortLetters(guess) === sortLetters(answer) && lexicon.has(guess);
  const wins = (guess = '') => guess === answer || (anagramsWin && isAnagram(guess));
  const maskFor = (guess: string) => (wins(guess) ? guess : maskOf(answer, guess));
  const isWon = (played: readonly string[]) => wins(played.at(-1));

  const explain = (word: string): Block =>
    text(wordSpan(word), ': ', lexicon.meaning(word) ?? toned('muted', 'no definition'));

  return {
    title: 'Scramble',
    label: mode === 'file' ? 'Own words' : capitalise(mode),
    isChosen: false,
    isMeantForReplay: list !== undefined || mode === 'practice',
    isAnswer: wins,
    greet: (name) => `Hello, ${name}! Which word is this? 0 gives up.`,
    check: (played, guess) => check(!anagramsWin && isAnagram(guess), played, guess),
    checkSoFar: (played, typed) => checkSoFar(letters, played, typed),
    status: (played) => (isWon(played) ? 'won' : played.length < chances ? 'playing' : 'lost'),
    score: (played) => (isWon(played) ? chances + 1 - played.length : 0),
    hint: () => ({ word: answer }),

    board: (played) => ({
      prompt: `Guess ${Math.min(played.length + 1, chances)} of ${chances}`,
      body: {
        kind: 'guesses',
        chances,
        length: answer.length,
        guesses: played.map((word) => ({ word, mask: maskFor(word) })),
      },
    }),

    react(played) {
      if (isWon(played)) return { tone: 'good', text: 'Correct!' };
      const mask = maskOf(answer, played.at(-1) ?? '');
      const left = plural(chances - played.length, 'guess', 'guesses');
      return { tone: 'bad', text: `Not that. In the right place: ${mask} (${left} left)` };
    },

    lesson(round) {
      if (round.outcome === 'won' && mode !== 'practice') return undefined;
      const isRecalled = round.outcome === 'won' && !isHinted(round);
      return { word: answer, kind: isRecalled ? 'recalled' : 'missed' };
    },

    verdict(played, { outcome, ending }) {
      if (outcome !== 'won') {
        return `${ending === 'gave-up' ? 'You gave up.' : 'You lost.'} The word was ${answer}.`;
      }
      const word = played.at(-1);
      const intended = word === answer ? '' : ` The intended word was ${answer}.`;
      return `You won with ${word} in ${plural(played.length, 'guess', 'guesses')}!${intended}`;
    },

    review(played, { outcome }) {
      const explained = uniq([answer, ...(outcome === 'won' ? played.slice(-1) : [])]);
      const others = difference(lexicon.anagrams(answer), explained);
      const anagrams =
        others.length > 0
          ? text('Other anagrams: ', ...wordSpans(others))
          : text(toned('muted', 'It has no other anagram.'));
      return [
        { kind: 'tiles', word: answer, isLit: outcome === 'won' },
        ...explained.map(explain),
        anagrams,
      ];
    },

    shareLine(played, { outcome }) {
      const marks = played.map((word) => maskFor(word).replace(/[a-z]/g, '■').replaceAll('_', '□'));
      return [`${outcome === 'won' ? played.length : 'X'}/${chances}`, ...marks].join(' ');
    },
  };
}
