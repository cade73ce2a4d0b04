export const wordNetParts = { n: 'noun', v: 'verb', a: 'adjective', r: 'adverb' } as const;
export type WordNetPart = (typeof wordNetParts)[keyof typeof wordNetParts];

/** A name or an abbreviation is never shown, but counts in ranking and in finding twins. */
export type Label = 'name' | 'offensive' | 'marginal';

/** One of a word's senses in `dict/wordnet-words.tsv`. */
export type WordNetSense = {
  partOfSpeech: WordNetPart;
  /** The position of its meaning in `dict/wordnet-meanings.tsv`, which synonyms share. */
  offset: number;
  /** WordNet's own order within the part of speech, from 1. */
  number: number;
  /** How often the word had this meaning in WordNet's tagged texts. */
  tagCount: number;
  labels: Label[];
};

export type Meaning = { gloss: string; synonyms: string[] };

/** One blocked synonym proves nothing: "rooster" has one. Several mark a coarse sense. */
export const tellingSynonyms = 2;
