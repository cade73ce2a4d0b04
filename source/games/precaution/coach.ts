import { groupBy, maxBy } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import { sumBy } from 'es-toolkit/math';
import { easiestFirst } from '../../engine/hints.ts';
import { soundWords, wordsOfMoves, wordsPlayed } from '../../engine/moves.ts';
import { secondsLeft } from '../../engine/puzzle.ts';
import type { RoundState } from '../../engine/record.ts';
import type { Tip } from '../../engine/rules.ts';
import { wordSpan, wordSpans } from '../../text/blocks.ts';
import { formatClock, plural } from '../../text/format.ts';
import { capitals } from '../../words/letters.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { nextLetter, unplayed } from './legal-words.ts';
import { secondsOf, stallsIn, usualWait, waitsIn } from './stalls.ts';

const wordsInTip = 3;

/** Nobody keeps up a quicker pace than this for long, whatever their first few words took. */
const quickestWord = 6;

/** What the tips are made from. They offer no word of this round, nor any of the `earlier` words. */
export function factsOf(
  round: RoundState,
  earlier: Iterable<string>,
  common: readonly string[],
  lexicon: Lexicon,
  grade: (round: RoundState, moreWords?: number) => number,
) {
  const starting = groupBy(common, (word) => word.charAt(0));
  /** How many common words start with a letter. */
  const starts = (letter = '') => starting[letter]?.length ?? 0;
  const known = [...wordsOfMoves(round.moves, 'word'), ...earlier];
  const words = wordsPlayed(round.moves).length;
  const pace = Math.max(quickestWord, round.elapsed / 1000 / Math.max(1, words));
  return {
    spell: lexicon.spell,
    round,
    missedFrom: (letter: string) => easiestFirst(unplayed(starting[letter] ?? [], known), lexicon),
    waits: waitsIn(round),
    starts,
    richest: maxBy(Object.keys(starting), starts) ?? '',
    /** What those seconds would have added to the grade, at the round's pace. Any word that was there to be played is one more. */
    gainOf: (seconds: number) =>
      seconds > 0 ? grade(round, Math.max(1, Math.floor(seconds / pace))) - grade(round) : 0,
  };
}
type Facts = ReturnType<typeof factsOf>;

export const coach = (facts: Facts) => [onStalls, onEndings, onStopping].flatMap((on) => on(facts));

/** Of the easiest words that start with `letter`, those that end in the richest letters. */
function waysOut(letter: string, { missedFrom, starts }: Facts): string[] {
  return missedFrom(letter)
    .slice(0, 5 * wordsInTip)
    .sort((one, other) => starts(other.at(-1)) - starts(one.at(-1)))
    .slice(0, wordsInTip);
}

/** "ends in C, the richest letter". */
function whyGood(word: string, { starts, richest }: Facts): string {
  const end = word.slice(-1);
  const reason =
    end === richest ? 'the richest letter' : `which starts ${plural(starts(end), 'common word')}`;
  return `ends in ${capitals(end)}, ${reason}`;
}

const wereThere = (words: string[]) => [
  ...wordSpans(words),
  words.length > 1 ? ' were there' : ' was there',
];

function onStalls(facts: Facts): Tip[] {
  return stallsIn(facts.waits).flatMap(({ letter, times, seconds }) => {
    const words = waysOut(letter, facts);
    const [best] = words;
    if (!best) return [];
    const isRich = facts.starts(best.at(-1)) > facts.starts(letter);
    const phrases = [
      `You stalled on ${capitals(letter)} for ${formatClock(seconds)}${times > 1 ? `, in ${times} visits` : ''}. `,
      ...wereThere(words),
      isRich ? `; ${facts.spell(best)} ${whyGood(best, facts)}.` : '.',
    ];
    const lost = seconds - times * usualWait(facts.waits);
    return { phrases, gain: facts.gainOf(lost), about: [letter, ...words] };
  });
}

/** Words that led to a thin letter, which starts under half as many words as the richest, and cost time there. */
function onEndings(facts: Facts): Tip[] {
  const { round, waits, starts, richest } = facts;
  const toThin = soundWords(round.moves).filter(
    (word) => 2 * starts(word.at(-1)) < starts(richest),
  );
  const bestFrom = memoize((letter: string) => waysOut(letter, facts)[0] ?? '');
  return Object.entries(groupBy(toThin, (word) => word.slice(-1))).flatMap(([letter, words]) => {
    const swaps = words.map((word) => ({ word, better: bestFrom(word.charAt(0)) }));
    const swap = maxBy(swaps, ({ better }) => starts(better.at(-1)));
    const there = waits.filter((wait) => wait.letter === letter);
    const lost = sumBy(there, secondsOf) - there.length * usualWait(waits);
    if (!swap || starts(swap.better.at(-1)) <= 2 * starts(letter) || lost < quickestWord) return [];
    const count =
      starts(letter) === 0 ? 'no common word' : `only ${plural(starts(letter), 'common word')}`;
    const phrases = [
      `${facts.spell(swap.word)} left you on ${capitals(letter)}, which starts ${count}. Play `,
      wordSpan(swap.better),
      ` there: it ${whyGood(swap.better, facts)}.`,
    ];
    return { phrases, gain: facts.gainOf(lost), about: [letter, swap.word, swap.better] };
  });
}

function onStopping(facts: Facts): Tip[] {
  const { puzzle, moves, elapsed } = facts.round;
  const left = secondsLeft(puzzle, elapsed) ?? 0;
  const letter = nextLetter(wordsPlayed(moves));
  const words = letter ? waysOut(letter, facts) : [];
  if (!letter || left < 30 || words.length === 0) return [];
  const phrases = [
    `You stopped on ${capitals(letter)} with ${formatClock(left)} to go. `,
    ...wereThere(words),
    '.',
  ];
  return [{ phrases, gain: facts.gainOf(left), about: [letter, ...words] }];
}
