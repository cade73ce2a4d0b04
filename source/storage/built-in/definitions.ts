import type { Grammar } from '../../words/language.ts';
import { normalise } from '../../words/letters.ts';
import { maskWord } from '../../words/mask.ts';
import { createDefine, type SenseSources } from '../../words/senses.ts';
import { dictTable } from '../package-files.ts';
import { meaningOf, wordNetSenses } from './wordnet.ts';

const rowsOf = (file: string, key: string) => dictTable(`en/${file}`).rows(key);

/** Definitions from our own glosses and WordNet. No file is touched until the first lookup. */
export function englishGrammar(words: Pick<SenseSources, 'isBlocked' | 'isWord'>): Grammar {
  const define = createDefine({ own, wordNetSenses, meaningOf, irregularBase, ...words });
  return {
    spell: (word) => word,
    define: (word, options) => define(normalise(word), options),
    clue: (sense, word) => maskWord(sense, normalise(word)),
  };
}

function own(word: string) {
  return rowsOf('glosses.tsv', word).map(([partOfSpeech = '', text = '']) =>
    text.startsWith('=') ? { partOfSpeech, base: text.slice(1) } : { partOfSpeech, gloss: text },
  );
}

export function irregularBase(word: string, partOfSpeech: string): string | undefined {
  return rowsOf('irregular.tsv', `${word}\t${partOfSpeech}`)[0]?.[0];
}
