import { jumble } from '../engine/jumble.ts';
import { Random } from '../engine/random.ts';
import { givenLetters } from '../words/given-letters.ts';
import type { Session } from './session.ts';

/** Keeps a word for practice, and says what happened. */
export function markWord(session: Session, typed: string): string {
  const { lexicon, player, today } = session;
  const word = givenLetters(typed, 'A word');
  if (!jumble(word, (order) => order === word, lexicon, new Random(word))) {
    return `${word} cannot be scrambled, so it cannot be practised.`;
  }
  player.store();
  const lesson = { word, meaning: lexicon.meaning(word) ?? '', kind: 'missed' } as const;
  return player.records.learn(lesson, today)
    ? `${word} is in your word book.`
    : `${word} could not be saved.`;
}
