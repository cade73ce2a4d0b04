import { partition, uniq } from 'es-toolkit/array';
import { once } from 'es-toolkit/function';
import type { Lexicon } from '../../words/lexicon.ts';

export type RackWords = { common(): string[]; all(): string[] };

/** The words on a rack, found when first asked for, best known first so that ties go to those. */
export function rackWords(rack: string, lexicon: Lexicon): RackWords {
  const common = once(() => {
    const familiar = lexicon.familiarWords(rack, 6);
    return partition(lexicon.commonWords(rack, 2, 6), (word) => familiar.has(word)).flat();
  });
  return { common, all: once(() => uniq([...common(), ...lexicon.words(rack, 2, 6)])) };
}
