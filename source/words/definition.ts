export type Sense = {
  /** "noun", "verb", "preposition" and so on. */
  partOfSpeech: string;
  /** One line, without examples. */
  gloss: string;
  /** The word that this sense defines: "mouse" for "mice". */
  base: string;
};

/** The senses of a word, likeliest first; empty where there is none. */
export type Define = (word: string, options?: { offensive?: boolean }) => Sense[];

export function wordsOf(gloss: string): string[] {
  return gloss.toLowerCase().match(/[a-z]+/g) ?? [];
}
