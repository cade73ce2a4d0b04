import type { Puzzle } from '../../engine/record.ts';
import { soundWords, wordsPlayed } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { heading, text, toned, wordSpan } from '../../text/blocks.ts';
import { withoutLetters } from '../../words/letters.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { onAwkwardTiles } from './coach.ts';
import { check, checkSoFar, listLengths, openLengths } from './legal-words.ts';
import { rackWords } from './rack-words.ts';
import { bannerOf, sharedRules, slotsOf } from './shared-rules.ts';
import { closestSolution } from './solver.ts';
import { lengths, points, rackSize } from './tiles.ts';

export function tabletopRules({ mode, letters: rack }: Puzzle, lexicon: Lexicon): Rules {
  const words = rackWords(rack, lexicon);
  const tilesLeft = (played: readonly string[]) => withoutLetters(rack, played.join(''));

  return {
    ...sharedRules(lexicon),
    title: 'Tabletop',
    label: mode === 'topown' ? `Tabletop, rack ${rack}` : 'Tabletop',
    isChosen: mode === 'topown',
    undo: 'any',
    check(played, word) {
      const placed = played.find(({ length }) => length === word.length);
      if (!placed) return check(tilesLeft(played), openLengths(played), lexicon, word);
      return `Sorry, wrong length: ${placed} is your ${word.length}-letter word. Take it back first.`;
    },
    checkSoFar: (played, typed) => checkSoFar(tilesLeft(played), openLengths(played), typed),
    board: (played) => ({
      prompt: `Make a word of ${listLengths(openLengths(played))} letters`,
      points,
      spent: played.join(''),
      body: slotsOf(played, openLengths(played)),
    }),

    hint(played) {
      // Only a player's own rack or dictionary can lack a solution in common words.
      const solution =
        closestSolution(rack, played, [words.common()]) ??
        closestSolution(rack, played, [words.all()]);
      if (!solution) return { none: 'This dictionary has no solution for the rack.' };
      const inTheWay = played.filter((word) => !solution.includes(word));
      const word = solution.findLast((candidate) => !played.includes(candidate));
      if (word && inTheWay.length === 0) return { word };
      return { advice: `Common words cannot finish this. Take back ${inTheWay.join(' and ')}.` };
    },

    verdict(_, { outcome, ending, score }) {
      const how = ending === 'time' ? "Time's up!" : 'You gave up.';
      return `${outcome === 'won' ? 'You won: every tile used!' : how} Total: ${score} points.`;
    },

    grade: (played) => `${played.join('').length} of ${rackSize} tiles`,

    squares: ({ moves }) =>
      lengths.map((length) =>
        Array(length).fill(openLengths(wordsPlayed(moves)).includes(length) ? 0 : 3),
      ),

    review({ moves, score, outcome }) {
      const played = wordsPlayed(moves);
      const banner = bannerOf(score, outcome);
      const solution = closestSolution(rack, soundWords(moves), [words.common(), words.all()]);
      if (!solution)
        return {
          banner,
          tips: [],
          details: [text('This dictionary has no solution for the rack.')],
        };
      const rows = solution.map((word) => {
        const yours = played.find((candidate) => candidate.length === word.length);
        const meaning = toned('muted', lexicon.meaning(word) ?? '');
        return [
          yours ? wordSpan(yours, 'good') : '-',
          yours === word ? toned('good', 'kept') : wordSpan(word),
          meaning,
        ];
      });
      return {
        banner,
        tips: onAwkwardTiles(tilesLeft(played), words.common(), solution),
        details: [
          heading('Every tile'),
          { kind: 'table', header: ['Yours', 'A solution', ''], rows },
        ],
      };
    },
  };
}
