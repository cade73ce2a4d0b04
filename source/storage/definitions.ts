import { memoize } from 'es-toolkit/function';
import type { Define } from '../words/definition.ts';
import { createDefine } from '../words/senses.ts';
import { rowsOf } from '../words/sorted-text.ts';
import { readDictFile } from './package-files.ts';
import { meaningOf, wordNetSenses } from './wordnet.ts';

const textOf = memoize(readDictFile);

/** Definitions from our own glosses and WordNet. No file is touched until the first lookup. */
export function openDefinitions(isBlocked: (word: string) => boolean): Define {
  return createDefine({ own, wordNetSenses, meaningOf, irregularBase, isBlocked });
}

function own(word: string) {
  return rowsOf(textOf('glosses.tsv'), word).map(([partOfSpeech = '', text = '']) =>
    text.startsWith('=') ? { partOfSpeech, base: text.slice(1) } : { partOfSpeech, gloss: text },
  );
}

export function irregularBase(word: string, partOfSpeech: string): string | undefined {
  return rowsOf(textOf('irregular.tsv'), `${word}\t${partOfSpeech}`)[0]?.[0];
}
