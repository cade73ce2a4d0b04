import type { Define, Sense } from './definition.ts';

/** The language of every round, save and code that names none. */
export const english = 'en';

/** A language's `language.json`. */
export type LanguageFacts = {
  /** In English, like the rest of the interface. */
  name: string;
  /** Its letters besides a to z. Every other accent folds away. */
  letters: string;
  /** The tiles of classic Precaution. */
  classicSource: string;
  /** Which `Grammar` it has: "table" needs only data. */
  grammar: 'english' | 'table';
  /** For the coach: endings and beginnings, the longest first, and a pattern of letters that go together. */
  suffixes: string;
  prefixes: string;
  pairs: string;
};

/** How a language's words are spelled and explained. */
export type Grammar = {
  /** A word in tiles, as it is written: "arbol" is "árbol". */
  spell(word: string): string;
  define: Define;
  /** A sense of a word as a clue that does not give the word away. */
  clue(sense: Sense, word: string): string;
};

/** A language as it is stored. */
export const unlessEnglish = (language: string): { language?: string } =>
  language === english ? {} : { language };
