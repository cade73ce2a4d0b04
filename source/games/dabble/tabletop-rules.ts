import { groupBy } from 'es-toolkit/array';
import { memoize, once } from 'es-toolkit/function';
import { range, sumBy } from 'es-toolkit/math';
import { asGrade, creditFor } from '../../engine/grade.ts';
import { soundWords, wordsPlayed } from '../../engine/moves.ts';
import type { Puzzle } from '../../engine/puzzle.ts';
import { Random } from '../../engine/random.ts';
import type { Performance, Rules } from '../../engine/rules.ts';
import { bannerOf, gridUnder, text, toned, wordSpan } from '../../text/blocks.ts';
import { missingLetter, withoutLetters } from '../../words/letters.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { onAwkwardTile } from './coach.ts';
import { chooseWord } from './computer.ts';
import { lengths, openLengths, rackSize, rackWords, tabletopSeconds } from './rack.ts';
import { guessing, sharedRules } from './shared-rules.ts';
import { closestSolution } from './solver.ts';

/** A win in this many seconds gets 100, and one on the bell this much. Short of a win, each tile gets 3. */
const quickWin = 60;
const slowWin = 70;
const perTile = 3;

const noSolution = 'This dictionary has no solution for the rack.';

function merit(tiles: number, seconds: number): number {
  if (tiles < rackSize) return perTile * tiles;
  return 100 - ((100 - slowWin) * Math.max(0, seconds - quickWin)) / (tabletopSeconds - quickWin);
}

function grade({ moves, elapsed }: Performance): number {
  const words = wordsPlayed(moves);
  const tiles = words.join('').length;
  const own = sumBy(words, (word) => word.length * creditFor(word, moves));
  const share = (own / Math.max(1, tiles)) * guessing.known(moves);
  return asGrade(merit(tiles, elapsed / 1000) * share, moves);
}

export function tabletopRules({ mode, letters: rack }: Puzzle, lexicon: Lexicon): Rules {
  const words = rackWords(rack, lexicon);
  const tilesLeft = (played: readonly string[]) => withoutLetters(rack, played.join(''));
  // Only a player's own rack or dictionary can lack a solution in common words.
  const solutionNear = memoize(
    (played: readonly string[]) =>
      closestSolution(rack, played, words.common()) ?? closestSolution(rack, played, words.all()),
    { getCacheKey: String },
  );
  const shared = sharedRules(lexicon, tilesLeft, openLengths);

  return {
    ...shared,
    title: 'Tabletop',
    label: mode === 'topown' ? `Tabletop, rack ${rack}` : 'Tabletop',
    letters: mode === 'topown' ? 'chosen' : undefined,
    undo: 'any',
    check(played, word) {
      const placed = played.find(({ length }) => length === word.length);
      if (!placed) return shared.check(played, word);
      return `Sorry, wrong length: ${placed} is your ${word.length}-letter word. Take it back first.`;
    },
    board: (played) => ({ ...shared.board(played), spent: played.join('') }),

    hint(played) {
      const solution = solutionNear(played);
      if (!solution) return { none: noSolution };
      const inTheWay = played.filter((word) => !solution.includes(word));
      const word = solution.findLast((candidate) => !played.includes(candidate));
      if (word && inTheWay.length === 0) return { word };
      return {
        advice: `Common words cannot finish this. Take back ${inTheWay.map(lexicon.spell).join(' and ')}.`,
      };
    },

    verdict(_, { outcome, ending, score }) {
      const how = ending === 'time' ? "Time's up!" : 'You gave up.';
      return `${outcome === 'won' ? 'You won: every tile used!' : how} Total: ${score} points.`;
    },

    remark: (played) => `${played.join('').length} of ${rackSize} tiles`,
    grade,
    story: ({ moves }) =>
      lengths.map((length) => (wordsPlayed(moves).some((word) => word.length === length) ? 1 : 0)),
    // The computer lays out the words that it thinks of, the longest first, and starts again if it sticks.
    par: once(() => {
      const random = new Random('par');
      const byLength = groupBy(words.common(), (word) => word.length);
      const layOut = () =>
        lengths.reduceRight((left, length) => {
          const all = byLength[length] ?? [];
          const fitting = left === rack ? all : all.filter((word) => !missingLetter(word, left));
          return withoutLetters(left, chooseWord('normal', fitting, lexicon, random) ?? '');
        }, rack);
      const tries = range(1, tabletopSeconds / quickWin + 1).map((minutes) =>
        merit(rackSize - layOut().length, quickWin * minutes),
      );
      return asGrade(Math.max(...tries));
    }),

    review(round) {
      const played = wordsPlayed(round.moves);
      const banner = bannerOf(String(round.score), round.outcome === 'won');
      const solution = solutionNear(soundWords(round.moves));
      if (!solution) return { banner, tips: [], details: [text(noSolution)] };
      const rows = solution.map((word) => {
        const yours = played.find((candidate) => candidate.length === word.length);
        const meaning = toned('muted', lexicon.meaning(word) ?? '');
        return [
          toned('muted', `${word.length} letters`),
          yours ? wordSpan(yours, 'good') : '-',
          yours === word ? toned('good', 'kept') : wordSpan(word),
          meaning,
        ];
      });
      const gain = slowWin - grade(round);
      const tips = onAwkwardTile(tilesLeft(played), words.common(), solution, gain);
      return {
        banner,
        tips: [...tips, guessing.onGuessing(round, grade)],
        details: gridUnder('Every tile', rows, ['', 'Yours', 'A solution', '']),
      };
    },
  };
}
