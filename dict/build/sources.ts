import { uniqBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { longestChainLength } from '../../source/games/precaution/solver.ts';
import { sortLetters } from '../../source/words/letters.ts';
import { WordList } from '../../source/words/word-list.ts';

// For scale, "precaution" makes about 330 common words.
const fewestWords = 150;
const mostWords = 600;
const largestDeadEndShare = 0.05;
const shortestChainBound = 60;

/** The words whose letters make a rich game of Precaution, with no two anagrams of each other. */
export function buildSources(showpieces: readonly string[], common: ReadonlySet<string>): string[] {
  const list = WordList.of(common);
  const rich = showpieces
    .filter((word) => word.length >= 9 && word.length <= 11)
    .filter((word) => isRich(list.formable(word, 3)));
  return uniqBy(rich.sort(), sortLetters);
}

/** The familiarity of a word that an adult would think of, given its first and last letters. */
const withinReach = 3;

/**
 * Sources for a Marathon: few enough words to find nearly all, a summit worth the climb, a start that
 * flows, and most of the way in words that people know. An S would make it a game of plurals.
 */
export function buildMarathons(
  showpieces: readonly string[],
  familiarity: ReadonlyMap<string, number>,
) {
  const list = WordList.of(familiarity.keys());
  const scoreOf = (word: string) => familiarity.get(word) ?? 0;
  const easeOf = (word: string) => Math.min(scoreOf(word), 4.5) - word.length / 3;
  const fitting = showpieces.filter((word) => {
    if (word.length < 7 || word.length > 8 || word.includes('s')) return false;
    const words = list.formable(word, 3).sort((one, other) => easeOf(other) - easeOf(one));
    const summit = words.length >= 25 && words.length <= 90 ? longestChainLength(words) : 0;
    if (summit < 15 || summit > 40 || longestChainLength(words.slice(0, 12)) < 5) return false;
    return longestChainLength(words.filter((one) => scoreOf(one) >= withinReach)) >= 0.65 * summit;
  });
  return uniqBy(fitting.sort(), sortLetters);
}

function isRich(words: readonly string[]): boolean {
  const firstLetters = new Set(words.map((word) => word.charAt(0)));
  const deadEnds = words.filter((word) => !firstLetters.has(word.slice(-1)));
  return (
    words.length >= fewestWords &&
    words.length <= mostWords &&
    deadEnds.length <= largestDeadEndShare * words.length &&
    chainBound(words, firstLetters) >= shortestChainBound
  );
}

/** A chain passes through a letter no more often than words both end and start with it. */
function chainBound(words: readonly string[], letters: ReadonlySet<string>): number {
  return sumBy([...letters], (letter) =>
    Math.min(
      words.filter((word) => word.startsWith(letter)).length,
      words.filter((word) => word.endsWith(letter)).length,
    ),
  );
}
