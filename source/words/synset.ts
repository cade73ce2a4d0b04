/** One line of WordNet's `index.sense`: a meaning of a word, and where its text is. */
export type IndexEntry = {
  partOfSpeech: WordNetPart;
  /** The position of the synset in the data file of that part of speech. */
  offset: number;
  /** WordNet's own order within the part of speech, from 1. */
  number: number;
  /** How often the word had this meaning in WordNet's tagged texts. */
  tagCount: number;
};

export type WordNetPart = 'noun' | 'verb' | 'adjective' | 'adverb';

/** One meaning, shared by its synonyms, as it applies to one of them. */
export type Synset = {
  /** The word as WordNet writes it here: "Crane" for the poet. */
  spelling: string;
  synonyms: string[];
  labels: UsageLabel[];
  /** The definition with its examples. */
  text: string;
};

export type UsageLabel = 'offensive' | 'slang' | 'archaic';

/** By the digit in a sense key; 5 is a "satellite" adjective. */
const partsOfSpeech: Record<string, WordNetPart> = {
  1: 'noun',
  2: 'verb',
  3: 'adjective',
  4: 'adverb',
  5: 'adjective',
};

/** By the offset of the synset that names the usage domain, in WordNet 3.1. */
const usageLabels: Record<string, UsageLabel> = {
  '06730109': 'offensive', // disparagement
  '06731706': 'offensive', // ethnic slur
  '07139048': 'offensive', // obscenity
  '07171981': 'slang',
  '07087487': 'archaic',
};

/** Reads a line such as `crane%1:05:00:: 02015503 5 0`. */
export function parseIndexEntry(line: string): IndexEntry {
  const [, offset, number, tagCount] = line.split(' ');
  return {
    partOfSpeech: partsOfSpeech[line.charAt(line.indexOf('%') + 1)] ?? 'noun',
    offset: Number(offset),
    number: Number(number),
    tagCount: Number(tagCount),
  };
}

/** Reads a line of a data file: offset, file, type, word count, words, pointers, `|`, text. */
export function parseSynset(line: string, lemma: string): Synset {
  const bar = line.indexOf(' | ');
  const fields = line.slice(0, bar).split(' ');
  const wordCount = Number.parseInt(fields[3] ?? '0', 16);
  const synonyms: string[] = [];
  for (let place = 0; place < wordCount; place++) {
    // An adjective may carry its position, as in "galore(ip)".
    synonyms.push(fields[4 + 2 * place]?.split('(')[0] ?? '');
  }

  const labels: UsageLabel[] = [];
  for (let at = fields.indexOf(';u'); at >= 0; at = fields.indexOf(';u', at + 1)) {
    const label = usageLabels[fields[at + 1] ?? ''];
    // A label names the one synonym that it is for, from 1, or 0 for all of them.
    const labelled = Number.parseInt(fields[at + 3]?.slice(0, 2) ?? '0', 16);
    if (label && (labelled === 0 || synonyms[labelled - 1] === lemma)) labels.push(label);
  }

  const spelling = synonyms.includes(lemma)
    ? lemma
    : (synonyms.find((synonym) => synonym.toLowerCase() === lemma) ?? lemma);
  return { spelling, synonyms, labels, text: line.slice(bar + 3) };
}
