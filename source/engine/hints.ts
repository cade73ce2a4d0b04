import { partition } from 'es-toolkit/array';
import type { Lexicon } from '../words/lexicon.ts';
import { maskWord } from '../words/mask.ts';
import type { Feedback } from './rules.ts';

/** Step 1 is the meaning with the word masked. Each later step shows one more letter. */
export function hintAt(word: string, step: number, lexicon: Lexicon, clue?: string): Feedback {
  const [sense] = clue ? [{ gloss: clue, base: word, partOfSpeech: '' }] : lexicon.define(word);
  const shown = sense ? step - 1 : step;
  const pattern = [...word].map((letter, index) => (index < shown ? letter.toUpperCase() : '_'));
  return {
    tone: 'info',
    text: `Hint: ${pattern.join(' ')} (${word.length} letters)`,
    detail: sense && maskWord(sense, word),
  };
}

/** The words that a person is likeliest to know come first: familiar, then short. */
export function easiestFirst(words: readonly string[], familiar: ReadonlySet<string>): string[] {
  const shortestFirst = words.toSorted((one, other) => one.length - other.length);
  const [known, others] = partition(shortestFirst, (word) => familiar.has(word));
  return [...known, ...others];
}
