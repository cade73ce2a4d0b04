import { partition, sortBy } from 'es-toolkit/array';
import { markWord } from '../session/mark-word.ts';
import type { Session } from '../session/session.ts';
import { normalise } from '../words/letters.ts';
import type { Lexicon } from '../words/lexicon.ts';
import type { WordEntry, WordsView } from './view.ts';

export const wordOrders = ['familiarity', 'length', 'alphabet'] as const;

export function sortEntries(
  entries: WordEntry[],
  order: (typeof wordOrders)[number],
  lexicon: Lexicon,
): WordEntry[] {
  const keys = {
    familiarity: (word: string) => -lexicon.familiarity(word),
    length: (word: string) => word.length,
    alphabet: () => 0,
  };
  const keyed = entries.map((entry) => ({ entry, word: entry.word, key: keys[order](entry.word) }));
  return sortBy(keyed, ['key', 'word']).map(({ entry }) => entry);
}

/** The words that hold what was typed; those that start with it first. */
export function filterEntries(entries: WordEntry[], typed: string): WordEntry[] {
  const letters = normalise(typed);
  return partition(
    entries.filter(({ word }) => word.includes(letters)),
    ({ word }) => word.startsWith(letters),
  ).flat();
}

export function missedWords(session: Session, words: readonly string[]): WordsView {
  return {
    kind: 'words',
    title: 'Missed words',
    entries: () => words.map((word) => ({ word })),
    whenEmpty: 'You missed nothing.',
    actions: [
      {
        key: 'Enter',
        command: '/mark',
        does: 'keep for practice',
        takes: 'selected',
        run: (word) => markWord(session, word),
      },
    ],
  };
}
