import { readEdits } from './files.ts';
import type { Scowl } from './scowl.ts';

/** SCOWL's Australian lists add slang, and its variant lists add spellings that look wrong. */
const mainSpellings = ['english', 'american', 'british'];

export type CommonSets = { common: Set<string>; familiar: Set<string> };

export function buildCommon(scowl: Scowl, isShowable: (word: string) => boolean): CommonSets {
  const removed = new Set(readEdits('common-remove'));
  const common = new Set(
    [...scowl({ size: 35, spellings: mainSpellings }), ...readEdits('common-add')].filter(
      (word) => isShowable(word) && !removed.has(word),
    ),
  );
  const familiar = new Set(
    [...scowl({ size: 20, spellings: mainSpellings })].filter((word) => common.has(word)),
  );
  return { common, familiar };
}
