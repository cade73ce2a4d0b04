import { groupBy } from 'es-toolkit/array';
import { meanBy, range } from 'es-toolkit/math';
import { mapValues } from 'es-toolkit/object';
import { Random } from '../../engine/random.ts';
import type { ComputerLevel } from '../../engine/turns.ts';
import type { Lexicon } from '../../words/lexicon.ts';

/** What each level knows, and how many seconds it takes: `least`, and `search` shared among its choices. */
const levels = {
  easy: { familiarity: 4.2, longest: 4, least: 9, search: 40 },
  normal: { familiarity: 3.5, longest: 7, least: 4.5, search: 27 },
  hard: { familiarity: 0, longest: 30, least: 3, search: 20 },
};

export function knownTo(level: ComputerLevel, words: readonly string[], lexicon: Lexicon) {
  const { familiarity, longest } = levels[level];
  return words.filter((word) => word.length <= longest && lexicon.familiarity(word) >= familiarity);
}

export const thinkingTime = (level: ComputerLevel, choices: number) =>
  levels[level].least + levels[level].search / (choices + 1);

const trials = 12;

/** How many of the `known` words the normal computer chains alone in that time, on average. */
export function parWords(known: readonly string[], seconds: number): number {
  const random = new Random('par');
  const piles = groupBy(known, (word) => word.charAt(0));
  return meanBy(range(trials), () => {
    const left = mapValues(piles, (pile) => [...pile]);
    const chain: string[] = [];
    let longest = 0;
    for (let time = 0; ; ) {
      const last = chain.at(-1);
      const choices = last
        ? (left[last.slice(-1)] ?? [])
        : ([] as string[]).concat(...Object.values(left));
      time += thinkingTime('normal', choices.length);
      if (time > seconds || (!last && choices.length === 0)) return longest;
      const word = choices.length > 0 && choices[random.below(choices.length)];
      if (word) {
        chain.push(word);
        const pile = left[word.charAt(0)] ?? [];
        pile.splice(pile.indexOf(word), 1);
      } else {
        // At a dead end it takes its word back, and does not try that one again.
        chain.pop();
      }
      longest = Math.max(longest, chain.length);
    }
  });
}
