import { difference, groupBy, uniq } from 'es-toolkit/array';
import { once } from 'es-toolkit/function';
import { meanBy, range, sumBy } from 'es-toolkit/math';
import { asGrade, creditFor } from '../../engine/grade.ts';
import { soundWords, wordsPlayed } from '../../engine/moves.ts';
import type { Puzzle } from '../../engine/puzzle.ts';
import { Random } from '../../engine/random.ts';
import type { Performance, Rules } from '../../engine/rules.ts';
import { bannerOf, gap, gridUnder, heading, text, toned, wordSpan } from '../../text/blocks.ts';
import { formatShare } from '../../text/format.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { onBetterWords } from './coach.ts';
import { chooseWord } from './computer.ts';
import { lengths, openLengths, rackWords, totalOf } from './rack.ts';
import { guessing, sharedRules } from './shared-rules.ts';
import { bestWords } from './solver.ts';

/** The grade of the best common words. Only rarer ones can score more. */
const commonMark = 90;
const trials = 10;

export function classicRules({ mode, letters: rack }: Puzzle, lexicon: Lexicon): Rules {
  const words = rackWords(rack, lexicon);
  const bestCommon = once(() => bestWords(words.common(), lexicon));
  const bestOfAll = once(() => bestWords(bestCommon().concat(lexicon.words(rack, 2, 6)), lexicon));
  const points = (word = '') => totalOf([word], lexicon);
  // Length by length, so that one word beyond the list cannot make up for a poor one.
  const shareOf = (best: string[], played: readonly string[]) => {
    const most = sumBy(best, (word, slot) => Math.max(points(word), points(played[slot])));
    return formatShare(totalOf(played, lexicon), most);
  };
  const merit = (score: number) => {
    const common = totalOf(bestCommon(), lexicon);
    const all = totalOf(bestOfAll(), lexicon);
    if (all <= common || common === 0) return (100 * score) / Math.max(1, all);
    if (score <= common) return (commonMark * score) / common;
    return commonMark + ((100 - commonMark) * (score - common)) / (all - common);
  };
  const gradeOf = ({ moves }: Performance, more = 0) => {
    const score = sumBy(wordsPlayed(moves), (word) => points(word) * creditFor(word, moves));
    return asGrade(Math.floor(merit(score + more) * guessing.known(moves)), moves);
  };
  const wanted = (played: readonly string[]) => openLengths(played).slice(0, 1);

  return {
    ...sharedRules(lexicon, () => rack, wanted),
    title: 'Dabble',
    label: mode === 'own' ? `Rack ${rack}` : 'Classic',
    letters: mode === 'own' ? 'chosen' : undefined,

    hint(played) {
      const word = bestCommon()[played.length] || bestOfAll()[played.length];
      return word ? { word } : { none: 'There is no word of this length to hint at.' };
    },

    verdict: (_, { outcome, score }) =>
      `${outcome === 'won' ? 'You won!' : 'You gave up.'} Total: ${score} points.`,

    remark: (played) => `${shareOf(bestOfAll(), played)} of best`,
    grade: gradeOf,
    story: ({ moves }) =>
      lengths.map(
        (_, slot) => points(wordsPlayed(moves)[slot]) / Math.max(1, points(bestCommon()[slot])),
      ),
    par: once(() => {
      const random = new Random('par');
      const byLength = Object.values(groupBy(words.common(), (word) => word.length));
      const play = () =>
        sumBy(byLength, (some) => points(chooseWord('normal', some, lexicon, random)));
      return asGrade(merit(meanBy(range(trials), play)));
    }),

    review(round) {
      const played = wordsPlayed(round.moves);
      const cells = (word: string | undefined, tone?: 'good') =>
        word ? [wordSpan(word, tone), String(points(word)).padStart(3)] : ['-', ''];
      const rows = lengths.map((length, index) => [
        toned('muted', `${length} letters`),
        ...cells(played[index], 'good'),
        ...cells(bestCommon()[index]),
        ...cells(bestOfAll()[index]),
      ]);
      const totalCells = (total: number) => ['', toned('strong', String(total).padStart(3))];
      const bestTotals = [bestCommon(), bestOfAll()].map((best) => totalOf(best, lexicon));
      rows.push([toned('muted', 'Total'), ...[round.score, ...bestTotals].flatMap(totalCells)]);
      const header = ['', 'Yours', '', 'Best common', '', 'Best of all', ''];
      const meanings = uniq([...bestCommon(), ...bestOfAll()]).flatMap((word) => {
        const meaning = word && !played.includes(word) && lexicon.meaning(word);
        return meaning ? [[wordSpan(word), meaning]] : [];
      });
      const gainOf = (more: number) => gradeOf(round, more) - gradeOf(round);
      const tips = onBetterWords(soundWords(round.moves), bestCommon(), gainOf, lexicon);
      return {
        banner: bannerOf(String(round.score), round.outcome === 'won'),
        tips: [...tips, guessing.onGuessing(round, gradeOf)],
        missed: () => difference(words.all(), played),
        details: [
          ...gridUnder('Your words and the best', rows, header),
          gap,
          text(
            'Length by length, you made ',
            toned('strong', shareOf(bestOfAll(), played)),
            ` of the best total, and ${shareOf(bestCommon(), played)} of the best in common words.`,
          ),
          heading('The best words'),
          { kind: 'table', rows: meanings },
        ],
      };
    },
  };
}
