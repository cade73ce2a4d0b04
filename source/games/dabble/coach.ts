import { maxBy, uniq, uniqBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { type Phrase, wordSpan, wordSpans } from '../../text/blocks.ts';
import { plural } from '../../text/format.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { totalOf } from './legal-words.ts';
import type { RackWords } from './rack-words.ts';
import { lengths } from './tiles.ts';

const wordsInTip = 3;

/** A tile worth this much is worth building a word around. */
const dear = 12;

/** The points that common words would have added, and the length where most were lost. */
export function onPointsLeft(played: readonly string[], best: (string | undefined)[]): Phrase[][] {
  const gaps = best.map((word = '', slot) => {
    const own = played.find(({ length }) => length === lengths[slot]) ?? '';
    return { word, own, lost: Math.max(0, totalOf([word]) - totalOf([own])) };
  });
  const biggest = maxBy(gaps, ({ lost }) => lost);
  if (!biggest?.lost) return [];
  const { word, own } = biggest;
  return [
    [
      `You left ${sumBy(gaps, ({ lost }) => lost)} points on the rack, in common words. `,
      wordSpan(word),
      ` scores ${totalOf([word])}${own ? `, against ${totalOf([own])} for ${own}` : ''}.`,
    ],
  ];
}

/** Short words for the dearest tiles that the player used least. Every tile comes back for each word. */
export function onDearTiles(
  rack: string,
  played: readonly string[],
  words: RackWords,
  lexicon: Lexicon,
): Phrase[][] {
  const uses = (tile: string) => played.filter((word) => word.includes(tile)).length;
  const unused = (tile: string) => totalOf([tile]) * (lengths.length - uses(tile));
  const tiles = uniq([...rack])
    .filter((tile) => totalOf([tile]) >= dear && uses(tile) < 3)
    .sort((one, other) => unused(other) - unused(one));
  return tiles.flatMap((tile) => {
    // A rare word of two or three letters is the very thing to learn here, if it can be explained.
    const isWorthLearning = (word: string) =>
      word.length <= 3 && lexicon.meaning(word) !== undefined;
    const takes = (word: string) => word.includes(tile) && !played.includes(word);
    const takers = uniq([
      ...words.common().filter(takes),
      ...words.all().filter(takes).filter(isWorthLearning),
    ]);
    const short = uniqBy(
      takers.sort((one, other) => one.length - other.length),
      (word) => word.length,
    ).slice(0, wordsInTip);
    const used = ['was never played', 'was played once', 'was played twice'][uses(tile)];
    if (short.length === 0) return [];
    return [
      [
        `${tile.toUpperCase()} scores ${totalOf([tile])} in every word, and ${used}. It fits `,
        ...wordSpans(short),
        '.',
      ],
    ];
  });
}

/** In Tabletop, the tiles left over that the fewest words take are the ones to place first. */
export function onAwkwardTiles(
  left: string,
  words: readonly string[],
  solution: readonly string[],
): Phrase[][] {
  const takers = (tile: string) => words.filter((word) => word.includes(tile));
  const awkward = uniq([...left]).sort((one, other) => takers(one).length - takers(other).length);
  return awkward.slice(0, 2).flatMap((tile, index) => {
    const word = solution.find((candidate) => candidate.includes(tile));
    if (!word) return [];
    const lead = index === 0 ? 'Place the awkward tiles first. ' : '';
    const count = plural(takers(tile).length, 'common word');
    return [
      [
        `${lead}${tile.toUpperCase()} was left over, and fits ${count} here. The solution puts it in `,
        wordSpan(word),
        '.',
      ],
    ];
  });
}
