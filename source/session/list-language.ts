import { headwordOf } from '../engine/hints.ts';
import { builtInLexicon } from '../storage/dictionaries.ts';
import { entriesOf, type KeptList } from '../storage/kept-list.ts';
import type { Session } from './session.ts';

/** The language whose dictionary has nearly all of a list's words, if there is one. */
export function languageOf(_: Session, { words }: KeptList): string | undefined {
  const sample = entriesOf({ words: words.slice(0, 5000) }).flatMap(({ word }) => word.split(' '));
  const known = sample.filter(
    (word) => builtInLexicon.familiarity(headwordOf(word).replace(/\W/g, '')) > 0,
  );
  return known.length >= 0.7 * sample.length ? builtInLexicon.language : undefined;
}
