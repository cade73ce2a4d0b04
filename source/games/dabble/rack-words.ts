import { once } from 'es-toolkit/function';
import { easiestFirst } from '../../engine/hints.ts';
import type { Lexicon } from '../../words/lexicon.ts';

export type RackWords = { common(): string[]; all(): string[] };

/** The words on a rack, found when first asked for, best known first so that ties go to those. */
export function rackWords(rack: string, lexicon: Lexicon): RackWords {
  const common = once(() =>
    easiestFirst(lexicon.commonWords(rack, 2, 6), lexicon.familiarWords(rack, 6)),
  );
  return { common, all: once(() => [...new Set([...common(), ...lexicon.words(rack, 2, 6)])]) };
}
