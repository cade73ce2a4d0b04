import { countBy } from 'es-toolkit/array';
import { once } from 'es-toolkit/function';
import { easiestFirst } from '../../engine/hints.ts';
import type { Puzzle } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { formatClock, plural } from '../../text/format.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import {
  check,
  checkSoFar,
  commonWords,
  exitWord,
  nextLetter,
  possibleWords,
  unplayed,
} from './legal-words.ts';
import { describeRank, rankName, ranksFor } from './ranks.ts';
import { review } from './review.ts';
import { bestNext, longestChainLength } from './solver.ts';

export function rulesFor({ mode, letters, seconds }: Puzzle, lexicon: Lexicon): Rules {
  const all = possibleWords(letters, lexicon);
  const found = commonWords(letters, lexicon);
  const common = found.length > 0 ? found : all;
  const longestCommonChain = longestChainLength(common);
  const familiar = once(() => lexicon.familiarWords(letters));
  const ranks = ranksFor(seconds, longestCommonChain);
  const starting = countBy(all, (word) => word.charAt(0));
  const source = { classic: 'Classic', random: 'Random word' }[mode] ?? `Word ${letters}`;

  const wordsLeft = (played: readonly string[]): Record<string, number> => {
    const counted = played.filter((word) => !lexicon.isBlocked(word));
    const used = countBy(counted, (word) => word.charAt(0));
    const left = (letter: string) => Math.max(0, (starting[letter] ?? 0) - (used[letter] ?? 0));
    return Object.fromEntries([...letters].map((letter) => [letter, left(letter)]));
  };

  const hint: Rules['hint'] = (played) => {
    const wanted = nextLetter(played);
    const left = unplayed(common, played);
    const counts = wordsLeft(played);
    // A word that starts and ends alike must leave another besides itself.
    const leadsOn = (word: string) =>
      (counts[word.slice(-1)] ?? 0) > Number(word.startsWith(word.slice(-1)));
    const legal = left.filter((word) => word.startsWith(wanted ?? '') && leadsOn(word));
    const candidates = easiestFirst(legal, familiar());
    const word = bestNext(left, candidates, wanted) ?? candidates[0];
    if (word) return { word };
    const wayOut = played.length > 0 ? ' Undo your last word to find another way.' : '';
    return { none: `No common word keeps the chain going.${wayOut}` };
  };

  return {
    title: 'Precaution',
    label: `${source}, ${seconds ? formatClock(seconds) : 'untimed'}`,
    isChosen: mode === 'word',
    isMeantForReplay: mode === 'classic',
    undo: 'last',
    greet: (name) => `Good luck, ${name}! Type ${exitWord} to finish.`,
    check: (played, word) => check(letters, lexicon, played, word),
    checkSoFar: (played, typed) => checkSoFar(letters, played, typed),
    status: () => 'playing',
    score: (played) => played.length,
    hint,

    board(played) {
      const wanted = nextLetter(played);
      const left = wordsLeft(played);
      return {
        prompt: promptFor(wanted, left),
        nextLetter: wanted,
        aids: { wordsLeft: left, rank: describeRank(ranks, played.length) },
        body: { kind: 'grid', words: played },
      };
    },

    react(played) {
      const word = played.at(-1) ?? '';
      return { tone: 'good', text: word, detail: lexicon.meaning(word) ?? 'No definition.' };
    },

    verdict: (_, { ending, score }) =>
      `${ending === 'time' ? "Time's up! " : ''}Thanks for playing. ` +
      `${plural(score, 'word')}: ${rankName(ranks, score)}.`,
    review: (played) =>
      review({ all, common, familiar: familiar(), longestCommonChain }, lexicon, played),
    shareLine: (_, { score }) => `${plural(score, 'word')} · ${rankName(ranks, score)}`,
  };
}

function promptFor(wanted: string | undefined, left: Record<string, number>): string {
  if (!wanted) return 'Start with any word of 3 or more letters';
  const letter = wanted.toUpperCase();
  return left[wanted] ? `Next word starts with ${letter}` : `Dead end at ${letter}: undo, or exit`;
}
