import { easiestFirst } from '../../engine/hints.ts';
import { type Block, heading, type Phrase, text, toned, wordSpan } from '../../engine/page.ts';
import { formatShare, plural, shorten } from '../../engine/text.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { nextLetter, unplayed } from './rules.ts';
import { bestNext, costliestMove, longestChainLength } from './solver.ts';

export type Words = {
  all: string[];
  common: string[];
  familiar: ReadonlySet<string>;
  longestCommonChain: number;
};

const wordsToLearn = 3;

export function review(words: Words, lexicon: Lexicon, played: readonly string[]): Block[] {
  const best = words.longestCommonChain;
  const rare = unplayed(words.all, words.common);
  const toLearn = worthKnowing(unplayed(words.common, played), words);
  const lessons: Block = {
    kind: 'table',
    rows: toLearn.map((word) => [wordSpan(word), shorten(lexicon.meaning(word) ?? '', 64)]),
  };
  return [
    text(
      'Your chain: ',
      toned('strong', String(played.length)),
      `, or ${formatShare(played.length, best)} of the best: ${best} common words, `,
      `${longestChainLength(words.all)} with all.`,
    ),
    ...(played.length > 0 ? [text(...describeSlip(words, played))] : []),
    ...(toLearn.length > 0 ? [heading('Worth knowing, to get out of hard letters:'), lessons] : []),
    heading(`${plural(played.length, 'word')} found:`),
    { kind: 'words', words: played, found: new Set(played) },
    heading(`All ${plural(words.all.length, 'possible word')}, common ones first:`),
    {
      kind: 'words',
      words: [...words.common, ...rare],
      found: new Set(played),
      rareFrom: words.common.length,
    },
  ];
}

function describeSlip({ common, familiar }: Words, played: readonly string[]): Phrase[] {
  const slip = costliestMove(common, played);
  if (!slip) return ['No move of yours shortened the best chain.'];
  const before = played.slice(0, slip.index);
  const left = unplayed(common, before);
  const legal = left.filter((word) => word.startsWith(nextLetter(before) ?? ''));
  const better = bestNext(left, easiestFirst(legal, familiar), nextLetter(before));
  return [
    'Costliest move: ',
    wordSpan(played[slip.index] ?? '', 'warn'),
    ` cut the best chain by ${slip.cost}. Play `,
    wordSpan(better ?? ''),
    ' instead.',
  ];
}

/** Chains die on letters that end more words than they start, so learn the ways out of those. */
function worthKnowing(missed: string[], { common, familiar }: Words): string[] {
  const pressure = new Map<string | undefined, number>();
  const press = (letter: string | undefined, by: number) =>
    pressure.set(letter, (pressure.get(letter) ?? 0) + by);
  for (const word of common) {
    press(word.at(-1), 1);
    press(word[0], -1);
  }
  const usefulness = (word: string) =>
    (pressure.get(word[0]) ?? 0) - (pressure.get(word.at(-1)) ?? 0);
  return missed
    .sort((one, other) => usefulness(other) - usefulness(one))
    .slice(0, 4 * wordsToLearn)
    .sort((one, other) => Number(familiar.has(other)) - Number(familiar.has(one)))
    .slice(0, wordsToLearn);
}
