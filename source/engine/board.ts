/** A board described by meaning. Each front end draws it in its own way. */
export type Board = {
  /** What is wanted next: "Next word starts with R". */
  prompt: string;
  /** A letter's points, where tiles have them. */
  points?: Readonly<Record<string, number>>;
  /** Tiles that have left the rack. */
  spent?: string;
  /** The letter that the next word must start with. */
  nextLetter?: string;
  /** Strategy aids, which a player can turn off. */
  aids?: { wordsLeft: Readonly<Record<string, number>>; rank: string };
  body: WordGrid | Guesses | Slots;
};

export type WordGrid = { kind: 'grid'; words: readonly string[] };

export type Guesses = {
  kind: 'guesses';
  chances: number;
  length: number;
  /** `mask` is as long as the answer: the letters in the right place, and `_` elsewhere. */
  guesses: { word: string; mask: string }[];
};

export type Slots = {
  kind: 'slots';
  /** `open` slots take a word now. */
  slots: { length: number; word?: string; score?: number; open: boolean }[];
  total: number;
};

export function scoreOf(word: string, points: Readonly<Record<string, number>>): number {
  let score = 0;
  for (const letter of word) score += points[letter] ?? 0;
  return score;
}
