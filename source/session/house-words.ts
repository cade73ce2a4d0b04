import { quote } from '../text/printable.ts';
import { givenLetters } from '../words/given-letters.ts';
import type { Session } from './session.ts';

export function allowWord({ data, lexicon }: Session, typed: string): string {
  const word = givenLetters(typed, 'A word', lexicon);
  if (lexicon.has(word)) return `${word} is in the dictionary already.`;
  data.houseWords.rule(word, true);
  return `${word} is now a house word. A round that uses it sets no personal best.`;
}

export function disallowWord({ data, lexicon }: Session, typed: string): string {
  const word = lexicon.fold(typed);
  if (!data.houseWords.has(word)) return `${quote(typed)} is not a house word.`;
  data.houseWords.rule(word, false);
  return `${word} is no longer a house word.`;
}
