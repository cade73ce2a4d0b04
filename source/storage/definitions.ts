import type { Define } from '../words/definition.ts';
import { ownEntries } from '../words/own-glosses.ts';
import { createDefine } from '../words/senses.ts';
import { readDictFile } from './package-files.ts';
import { WordNet } from './wordnet.ts';

/** Definitions from our own glosses and WordNet. No file is touched until the first lookup. */
export function openDefinitions(isBlocked: (word: string) => boolean): Define {
  const wordNet = new WordNet();
  let glosses: string | undefined;
  return createDefine({
    own: (word) => {
      glosses ??= readDictFile('glosses.tsv');
      return ownEntries(glosses, word);
    },
    indexEntries: (lemma) => wordNet.indexEntries(lemma),
    synset: (entry, lemma) => wordNet.synset(entry, lemma),
    irregularBase: (word, partOfSpeech) => wordNet.irregularBase(word, partOfSpeech),
    isBlocked,
  });
}
