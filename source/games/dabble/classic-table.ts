import { once } from 'es-toolkit/function';
import type { Table } from '../../engine/game.ts';
import { gap, type Phrase, text, toned, wordSpan } from '../../engine/page.ts';
import type { Puzzle } from '../../engine/record.ts';
import { formatShare } from '../../engine/text.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { rackWords } from './rack-words.ts';
import { check, openLengths, totalOf } from './rules.ts';
import { sharedTable, slotsOf } from './shared-table.ts';
import { bestWords } from './solver.ts';
import { lengths, points } from './tiles.ts';

export function openClassic({ mode, letters: rack }: Puzzle, lexicon: Lexicon): Table {
  const words = rackWords(rack, lexicon);
  const bestCommon = once(() => bestWords(words.common()));
  const bestOfAll = once(() => bestWords(words.all()));
  const sum = (best: (string | undefined)[]) => totalOf(best.map((word) => word ?? ''));
  const wanted = (played: readonly string[]) => openLengths(played).slice(0, 1);

  return {
    ...sharedTable(lexicon),
    title: 'Dabble',
    rules: mode === 'own' ? `Rack ${rack}` : 'Classic',
    check: (played, word) => check(rack, wanted(played), lexicon, word),
    board: (played) => ({
      prompt: `Make a word of ${wanted(played)[0] ?? 6} letters`,
      points,
      body: slotsOf(played, wanted(played)),
    }),

    hint(played) {
      const word = bestCommon()[played.length] ?? bestOfAll()[played.length];
      return word ? { word } : { none: 'There is no word of this length to hint at.' };
    },

    verdict: (_, { outcome, score }) =>
      `${outcome === 'won' ? 'You won!' : 'You gave up.'} Total: ${score} points.`,

    review(played, { score }) {
      const cells = (word: string | undefined, tone?: 'good'): Phrase[] =>
        word ? [wordSpan(word, tone), String(totalOf([word])).padStart(3)] : ['-', ''];
      const rows = lengths.map((_, index) => [
        ...cells(played[index], 'good'),
        ...cells(bestCommon()[index]),
        ...cells(bestOfAll()[index]),
      ]);
      const totals = [score, sum(bestCommon()), sum(bestOfAll())].flatMap((total) => [
        '',
        toned('strong', String(total).padStart(3)),
      ]);
      const header = ['Yours', '', 'Best common', '', 'Best of all', ''];
      return [
        { kind: 'table', header, rows: [...rows, totals] },
        gap,
        text(
          'You made ',
          toned('strong', formatShare(score, sum(bestOfAll()))),
          ` of the best total, and ${formatShare(score, sum(bestCommon()))} of the best in common words.`,
        ),
      ];
    },

    boast: (_, { score }) =>
      `${score} points · ${formatShare(score, sum(bestOfAll()))} of the best`,
  };
}
