import type { Refusal } from '../../engine/game.ts';
import { describeShortage, missingLetter } from '../../words/letters.ts';
import type { Lexicon } from '../../words/lexicon.ts';

export const classicSource = 'precaution';
export const classicSeconds = 240;
export const shortestWord = 3;
export const exitWord = 'exit';

export function nextLetter(played: readonly string[]): string | undefined {
  return played.at(-1)?.at(-1);
}

export function check(
  source: string,
  lexicon: Lexicon,
  played: readonly string[],
  word: string,
): Refusal | undefined {
  if (word.length < shortestWord) {
    return { code: 'too-short', message: 'Sorry, words must be at least 3 characters long.' };
  }
  const missing = missingLetter(word, source);
  if (missing) {
    const message = `Sorry, you used an invalid letter. (${describeShortage(missing, source)})`;
    return { code: 'invalid-letter', message };
  }
  const wanted = nextLetter(played);
  if (wanted && !word.startsWith(wanted)) {
    return { code: 'wrong-start', message: `Sorry, the current word must start with '${wanted}'` };
  }
  if (played.includes(word)) {
    return { code: 'repeated', message: 'Sorry, you already found that word.' };
  }
  if (!lexicon.has(word)) {
    return { code: 'not-a-word', message: 'Sorry, that is not a valid dictionary word.' };
  }
  return undefined;
}

export function possibleWords(source: string, lexicon: Lexicon): string[] {
  return lexicon.words(source, shortestWord).filter((word) => word !== exitWord);
}

export function commonWords(source: string, lexicon: Lexicon): string[] {
  return lexicon.commonWords(source, shortestWord).filter((word) => word !== exitWord);
}

export function unplayed(words: readonly string[], played: readonly string[]): string[] {
  const gone = new Set(played);
  return words.filter((word) => !gone.has(word));
}
