import { WordList } from '../../source/words/word-list.ts';
import { builtInLexicon, defining } from './english.ts';

/** A dictionary that gives how well known each word is: 5 to everyone, 2 to few, and 0 if it is not common. */
export function lexiconKnowing(familiarity: Record<string, number>) {
  const entries = Object.entries(familiarity);
  const from = (least: number) => entries.flatMap(([word, score]) => (score >= least ? word : []));
  const lists: Record<string, string[]> = {
    common: from(2),
    familiar: from(5),
    familiarity: entries.map((entry) => entry.join(' ')),
  };
  const accepted = WordList.of(from(0));
  return builtInLexicon.with({
    accepted: () => accepted,
    list: (name) => WordList.of(lists[name] ?? []),
    openGrammar: defining(),
  });
}

export const allAt = (familiarity: number, words: string) =>
  Object.fromEntries(words.split(' ').map((word) => [word, familiarity]));
