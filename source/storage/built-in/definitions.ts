import type { Grammar, Sense } from '../../words/language.ts';
import { normalise } from '../../words/letters.ts';
import { maskWord } from '../../words/mask.ts';
import { dictBytes, dictTable } from '../package-files.ts';

/** Looks up what `dict/build/sense-tables.ts` ranked. No file is touched until the first lookup. */
export function englishGrammar(isBlocked: (word: string) => boolean): Grammar {
  return {
    spell: (word) => word,
    define(given, { offensive = false } = {}) {
      const word = normalise(given);
      return /^[a-z]+$/.test(word) && (offensive || !isBlocked(word)) ? sensesOf(word) : [];
    },
    clue(sense, given) {
      const word = normalise(given);
      const twins = dictTable('en/respellings.tsv').rows(word).flat();
      return maskWord(sense, word, twins.includes(sense.base));
    },
  };
}

/** A field is a meaning's offset and any change that spells its base; or "=" and such a change. */
function sensesOf(word: string): Sense[] {
  const [fields = []] = dictTable('en/senses.tsv').rows(word);
  return fields.flatMap((field) => {
    if (field.startsWith('=')) return sensesOf(changed(word, field.slice(1)));
    const [offset = '', change = '0'] = field.split(' ');
    return { ...meaningAt(Number.parseInt(offset, 36)), base: changed(word, change) };
  });
}

/** "3ouse" cuts three letters from "mice" and adds "ouse". */
function changed(word: string, change: string): string {
  return word.slice(0, word.length - Number.parseInt(change, 10)) + change.replace(/^\d+/, '');
}

const longestRow = 1024;

function meaningAt(offset: number) {
  const text = dictBytes('en/meanings.tsv').toString('latin1', offset, offset + longestRow);
  const [partOfSpeech = '', gloss = ''] = text.split(/[\t\n]/, 2);
  return { partOfSpeech, gloss };
}
