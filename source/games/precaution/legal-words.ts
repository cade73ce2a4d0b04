import { countBy, difference } from 'es-toolkit/array';
import { once } from 'es-toolkit/function';
import type { Aids } from '../../engine/board.ts';
import { notInDictionary, type Rules } from '../../engine/rules.ts';
import { sentence } from '../../text/format.ts';
import { shortageOf } from '../../words/letters.ts';
import type { Lexicon } from '../../words/lexicon.ts';

export const classicSeconds = 240;
export const shortestWord = 3;
export const exitWord = 'exit';

export const nextLetter = (played: readonly string[]) => played.at(-1)?.at(-1);

/** `letterAfter` gives the letter that the next word must start with, unless any will do. */
export function checksOf(
  source: string,
  lexicon: Lexicon,
  letterAfter?: typeof nextLetter,
): Pick<Rules, 'read' | 'check' | 'checkSoFar'> {
  return {
    read(line) {
      const word = lexicon.fold(line);
      const fits = word.length >= shortestWord && !shortageOf(word, source);
      return { word, isSlip: fits && !lexicon.has(word) };
    },
    check(played, word) {
      if (word.length < shortestWord) return 'Sorry, words must be at least 3 characters long.';
      const shortage = shortageOf(word, source);
      if (shortage) return `Sorry, you used an invalid letter. (${shortage})`;
      const wanted = letterAfter?.(played) ?? '';
      if (!word.startsWith(wanted)) return `Sorry, the current word must start with '${wanted}'`;
      if (played.includes(word)) return 'Sorry, you already found that word.';
      return lexicon.has(word) ? undefined : notInDictionary;
    },
    checkSoFar(played, typed) {
      const wanted = letterAfter?.(played) ?? '';
      if (!typed.startsWith(wanted)) return `The word must start with ${wanted.toUpperCase()}.`;
      if (played.includes(typed)) return `You have played ${typed}.`;
      return sentence(shortageOf(typed, source));
    },
  };
}

export function possibleWords(source: string, lexicon: Lexicon): string[] {
  return lexicon.words(source, shortestWord).filter((word) => word !== exitWord);
}

export function commonWords(source: string, lexicon: Lexicon): string[] {
  return lexicon.commonWords(source, shortestWord).filter((word) => word !== exitWord);
}

/** The words of a source. Where none is common, all stand in for those. The rest are slower to find. */
export function wordsIn(source: string, lexicon: Lexicon) {
  const all = once(() => possibleWords(source, lexicon));
  const common = commonWords(source, lexicon);
  return { all, common: common.length > 0 ? common : all() };
}

export const unplayed = (words: readonly string[], played: readonly string[]) =>
  difference(words, played);

/** How many of `words` are not yet played, for each letter of the source and by length. */
export function wordsLeftIn(source: string, words: readonly string[]) {
  const tally = (some: readonly string[]): Record<string, number> =>
    countBy(some, (word) => `${word[0]}${Math.min(word.length, 6)}`);
  const [all, counted] = [tally(words), new Set(words)];
  return (played: readonly string[]): Aids => {
    const gone = tally(played.filter((word) => counted.has(word)));
    const byLength = (letter: string) =>
      [3, 4, 5, 6].map((length) => (all[letter + length] ?? 0) - (gone[letter + length] ?? 0));
    return {
      wordsLeft: Object.fromEntries([...source].map((letter) => [letter, byLength(letter)])),
      lengths: ['3', '4', '5', '6+'],
    };
  };
}
