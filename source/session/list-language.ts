import { builtIn, languages } from '../storage/built-in/dictionaries.ts';
import { entriesOf, type KeptList } from '../storage/kept-list.ts';
import { firstForm, lettersOf } from '../words/spelling.ts';
import type { Session } from './session.ts';

/** The language that a list was given; or else one in which nearly all of its words are common, if there is one. */
export function languageOf(
  session: Session,
  { language, words }: Pick<KeptList, 'language' | 'words'>,
): string | undefined {
  if (language) return languages().includes(language) ? language : undefined;
  const sample = entriesOf({ words: words.slice(0, 5000) }).flatMap(({ word }) =>
    firstForm(word).split(' '),
  );
  return [session.language, ...languages()].find((id) => {
    const lexicon = builtIn(id);
    const known = sample.filter((word) => lexicon.familiarity(lexicon.fold(lettersOf(word))) > 0);
    return known.length >= 0.7 * sample.length;
  });
}
