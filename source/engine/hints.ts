import type { Lexicon } from '../words/lexicon.ts';
import { maskWord } from '../words/mask.ts';
import type { Feedback } from './game.ts';

/** Step 1 is the meaning with the word masked. Each later step shows one more letter. */
export function hintAt(word: string, step: number, lexicon: Lexicon): Feedback {
  const [sense] = lexicon.define(word);
  const shown = sense ? step - 1 : step;
  const pattern = [...word].map((letter, index) => (index < shown ? letter.toUpperCase() : '_'));
  return {
    tone: 'info',
    text: `Hint: ${pattern.join(' ')} (${word.length} letters)`,
    detail: sense && maskWord(sense, word),
  };
}

/** The word that a person is likeliest to know: familiar first, then short. */
export function easiest(words: readonly string[], lexicon: Lexicon): string | undefined {
  const difficulty = (word: string) => word.length + (lexicon.isFamiliar(word) ? 0 : 100);
  return words.reduce<string | undefined>(
    (best, word) => (best === undefined || difficulty(word) < difficulty(best) ? word : best),
    undefined,
  );
}
