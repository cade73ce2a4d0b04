import { definitionOf } from '../menus/definition.ts';
import { formatBlocks } from '../plain/format.ts';
import { markWord } from '../session/mark-word.ts';
import type { Notices } from '../storage/notices.ts';
import { InputError } from '../text/input-error.ts';
import { normalise } from '../words/letters.ts';
import type { Lexicon } from '../words/lexicon.ts';
import type { Host, SharedOptions } from './host.ts';
import { likeliestPlayer, openSession } from './setup.ts';

/** `define WORD --keep`. A misspelling is refused, since practising it would teach it. */
export function defineAndKeep(
  host: Host,
  options: SharedOptions,
  notices: Notices,
  word: string,
): void {
  const { session } = openSession(host, options, notices, likeliestPlayer);
  const definition = formatBlocks(definitionOf(session.lexicon, word));
  if (!isKnown(normalise(word), session.lexicon)) throw new InputError(definition);
  host.write(`${definition}\n${markWord(session, word)}\n`);
}

const isKnown = (word: string, lexicon: Lexicon) =>
  lexicon.has(word) || lexicon.meaning(word) !== undefined;
