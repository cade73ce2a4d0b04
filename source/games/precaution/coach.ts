import { countBy, groupBy, maxBy } from 'es-toolkit/array';
import { sum } from 'es-toolkit/math';
import { easiestFirst } from '../../engine/hints.ts';
import { type RoundState, soundWords } from '../../engine/record.ts';
import { type Phrase, toSpan, type Wait, wordSpan, wordSpans } from '../../text/blocks.ts';
import { formatClock, plural } from '../../text/format.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { unplayed } from './legal-words.ts';
import { secondsOf, stallsByLetter, stallsIn, usualWait, waitsIn } from './stalls.ts';

/** `worth` is roughly how many seconds following it would have saved. */
type Tip = { worth: number; phrases: Phrase[] };

/** What the tips are made from. `missed` is the common words never played, easiest first. */
type Facts = {
  played: readonly string[];
  missed: string[];
  waits: Wait[];
  /** How many common words start with a letter. */
  starts(letter: string | undefined): number;
  /** How much a word helps a chain: by leaving a letter that many words lead to, for a rich one. */
  use(word: string): number;
  /** The letter that starts the most. */
  richest: string;
};

const wordsInTip = 3;
const upper = (letter = '') => letter.toUpperCase();

/**
 * Advice from one round, the most valuable first. No word is offered twice, and none that the
 * player has shown, in this round or in the `earlier` ones, that they know.
 */
export function coach(
  round: RoundState,
  earlier: readonly RoundState[],
  common: readonly string[],
  lexicon: Lexicon,
): Phrase[][] {
  const played = soundWords(round.moves);
  const starting = countBy(common, (word) => word.charAt(0));
  const starts = (letter = '') => starting[letter] ?? 0;
  const ending = countBy(common, (word) => word.slice(-1));
  const ends = (letter = '') => ending[letter] ?? 0;
  const known = [round, ...earlier].flatMap(({ moves }) =>
    moves.flatMap(({ kind, word = '' }) => (kind === 'word' ? word : [])),
  );
  const facts: Facts = {
    played,
    missed: easiestFirst(unplayed(common, known), lexicon),
    waits: waitsIn(round),
    starts,
    use: (word) => (ends(word[0]) / starts(word[0]) ** 2) * starts(word.at(-1)),
    richest: maxBy(Object.keys(starting), starts) ?? '',
  };
  const advisers = [onStall, onEndings, onThinnest];
  const tips = advisers.flatMap((advise) => {
    const tip = advise(facts);
    const offered = tip?.phrases.flatMap((phrase) => toSpan(phrase).word ?? []) ?? [];
    facts.missed = unplayed(facts.missed, offered);
    return tip ?? [];
  });
  return tips.sort((one, other) => other.worth - one.worth).map(({ phrases }) => phrases);
}

/** Of the easiest words that start with `letter`, those that end in the richest letters. */
function waysOut(letter: string, { missed, starts }: Facts): string[] {
  return missed
    .filter((word) => word.startsWith(letter))
    .slice(0, 5 * wordsInTip)
    .sort((one, other) => starts(other.at(-1)) - starts(one.at(-1)))
    .slice(0, wordsInTip);
}

/** "ends in C, the richest letter". */
function whyGood(word: string, { starts, richest }: Facts): string {
  const end = word.at(-1);
  const reason =
    end === richest ? 'the richest letter' : `which starts ${plural(starts(end), 'common word')}`;
  return `ends in ${upper(end)}, ${reason}`;
}

function onStall(facts: Facts): Tip | undefined {
  const [stall] = stallsByLetter(stallsIn(facts.waits)).filter(
    ({ letter }) => waysOut(letter, facts).length > 0,
  );
  if (!stall) return undefined;
  const { letter, times, seconds } = stall;
  const words = waysOut(letter, facts);
  const [best] = words;
  if (!best) return undefined;
  const isRich = facts.starts(best.at(-1)) > facts.starts(letter);
  return {
    worth: seconds - times * usualWait(facts.waits),
    phrases: [
      `You stalled on ${upper(letter)} for ${formatClock(seconds)}${times > 1 ? `, in ${times} visits` : ''}. `,
      ...wordSpans(words),
      words.length > 1 ? ' were there' : ' was there',
      isRich ? `; ${best} ${whyGood(best, facts)}.` : '.',
    ],
  };
}

/** A thin letter starts under half as many words as the richest. */
function onEndings(facts: Facts): Tip | undefined {
  const { played, waits, starts, richest } = facts;
  const toThin = played.filter((word) => 2 * starts(word.at(-1)) < starts(richest));
  const tips = Object.entries(groupBy(toThin, (word) => word.slice(-1))).flatMap(
    ([letter, words]) => {
      const swaps = words.flatMap((word) => {
        const [better = ''] = waysOut(word.charAt(0), facts);
        return starts(better.at(-1)) > 2 * starts(letter) ? { word, better } : [];
      });
      const swap = maxBy(swaps, ({ better }) => facts.use(better));
      if (!swap) return [];
      const lost = waits
        .filter((wait) => wait.letter === letter)
        .map((wait) => secondsOf(wait) - usualWait(waits));
      const count =
        starts(letter) === 0 ? 'no common word' : `only ${plural(starts(letter), 'common word')}`;
      const phrases = [
        `You played ${plural(words.length, 'word')} ending in ${upper(letter)}, which starts ${count}. `,
        `Instead of ${swap.word}, play `,
        wordSpan(swap.better),
        `: it ${whyGood(swap.better, facts)}.`,
      ];
      return { worth: 2 * words.length + Math.max(0, sum(lost)) / 2, phrases };
    },
  );
  return maxBy(tips, ({ worth }) => worth);
}

/** Holds for any round of these letters, and so is worth least. */
function onThinnest(facts: Facts): Tip | undefined {
  const easy = facts.missed.slice(0, Math.ceil(facts.missed.length / 2));
  const best = maxBy(easy, facts.use);
  if (!best || facts.starts(best.at(-1)) <= facts.starts(best[0])) return undefined;
  const phrases = [
    `Keep a way out of ${upper(best[0])} ready: `,
    wordSpan(best),
    ` ${whyGood(best, facts)}.`,
  ];
  return { worth: 0, phrases };
}
