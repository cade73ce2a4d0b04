import { readChosen, readEdits } from './files.ts';
import { inflections } from './inflections.ts';
import type { Scowl } from './scowl.ts';
import type { Spoken } from './spoken.ts';

/** SCOWL's Australian lists add slang, and its variant lists add spellings that look wrong. */
export const mainSpellings = ['english', 'american', 'british'];

/** The count in SUBTLEX that makes a word of size 50 common: once in ten million words. */
const fewestUses = 5;

export function buildCommon(
  scowl: Scowl,
  spoken: Spoken,
  showable: ReadonlySet<string>,
): Set<string> {
  const core = scowl({ size: 35, spellings: mainSpellings });
  const wider = scowl({ size: 50, spellings: mainSpellings });
  const isHeard = (word: string, times: number) =>
    spoken.count(word) >= times && !spoken.isName(word);
  const unwanted = new Set(readEdits('spoken-remove').flatMap(withInflections));
  const heard = [...wider].filter(
    (word) => !core.has(word) && showable.has(word) && isHeard(word, fewestUses),
  );
  const chosen = readChosen('common-add', showable, 'accepted, or are blocked');
  const modern = new Set(readEdits('accepted-add'));

  // Whoever knows a word knows its forms, however seldom a film has one.
  const formsOf = (words: string[]) =>
    words.filter((word) => word.length >= 3).flatMap(inflections);
  const wanted = heard.filter((word) => !unwanted.has(word));
  const forms = [
    ...formsOf(wanted).filter((form) => wider.has(form)),
    ...formsOf(chosen).filter((form) => wider.has(form) || modern.has(form) || isHeard(form, 1)),
  ].filter((form) => !unwanted.has(form));

  const removed = new Set(readEdits('common-remove'));
  return new Set(
    [...core, ...wanted, ...chosen, ...forms].filter(
      (word) => showable.has(word) && !removed.has(word),
    ),
  );
}

function withInflections(word: string): string[] {
  return word.length >= 3 ? [word, ...inflections(word)] : [word];
}
