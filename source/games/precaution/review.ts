import { countBy, maxBy, uniq } from 'es-toolkit/array';
import { easiestFirst } from '../../engine/hints.ts';
import { type Block, heading, type Phrase, text, toned, wordSpan } from '../../text/blocks.ts';
import { formatShare, plural } from '../../text/format.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { nextLetter, unplayed } from './legal-words.ts';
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
  const toLearn = worthKnowing(words, played);
  const lessons: Block = {
    kind: 'table',
    rows: toLearn.map((word) => [wordSpan(word), lexicon.meaning(word) ?? '']),
  };
  return [
    text(
      'You reached ',
      toned('strong', formatShare(played.length, best)),
      ` of the best chain: ${best} common words, or ${longestChainLength(words.all)} in all.`,
    ),
    ...(played.length > 0 ? [text(...describeSlip(words, played))] : []),
    ...(toLearn.length > 0 ? [heading('Worth knowing, to keep a chain going:'), lessons] : []),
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
  if (!slip) return ['No move of yours shortened the best chain of common words.'];
  const before = played.slice(0, slip.index);
  const left = unplayed(common, before);
  const legal = left.filter((word) => word.startsWith(nextLetter(before) ?? ''));
  const better = bestNext(left, easiestFirst(legal, familiar), nextLetter(before));
  return [
    'Costliest move: ',
    wordSpan(played[slip.index] ?? '', 'warn'),
    ` cut the common chain by ${slip.cost}. Play `,
    wordSpan(better ?? ''),
    ' instead.',
  ];
}

/**
 * A way out of the letter that the player stopped on, and of the hardest others that they met.
 * A letter is hard when it ends more words than it starts, and the best way out leads to an easy one.
 */
function worthKnowing({ common, familiar }: Words, played: readonly string[]): string[] {
  const ending = countBy(common, (word) => word.slice(-1));
  const starting = countBy(common, (word) => word.charAt(0));
  const hardness = (letter: string) => (ending[letter] ?? 0) - (starting[letter] ?? 0);
  const hardestFirst = (letters: string[]) =>
    letters.sort((one, other) => hardness(other) - hardness(one));
  const met = played.map((word) => word.slice(-1));
  const missed = easiestFirst(unplayed(common, played), familiar);
  const wayOut = (letter: string) =>
    maxBy(
      missed.filter((word) => word.startsWith(letter)),
      (word) => -hardness(word.slice(-1)),
    );
  return uniq([...met.slice(-1), ...hardestFirst(met), ...hardestFirst(Object.keys(starting))])
    .flatMap((letter) => wayOut(letter) ?? [])
    .slice(0, wordsToLearn);
}
