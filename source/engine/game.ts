import type { Lexicon } from '../words/lexicon.ts';
import type { Board } from './board.ts';
import type { Block } from './page.ts';
import type { Random } from './random.ts';
import type { Puzzle, Result } from './record.ts';

export type Accent = 'teal' | 'violet' | 'amber' | 'blue';

/** What the command line, the menu and a player's settings ask of a deal. */
export type Options = Readonly<Record<string, string | boolean>>;

/** A game is data and pure functions. Everything else in wordtui works from this contract. */
export type Game = {
  /** The subcommand, and the name in stored files. */
  id: string;
  /** The one letter that stands for the game in a challenge code. */
  code: string;
  title: string;
  tagline: string;
  accent: Accent;
  /** What a score counts, in the singular. */
  unit: string;
  /** Whether its rounds are won and lost. */
  hasWinner: boolean;
  /** Whether it keeps an all-players tally and a histogram of guesses, and ranks by wins. */
  isTallied?: boolean;
  /** Whether plain mode offers another round. */
  repeats: boolean;
  /** The entry that ends a round early. */
  giveUpWord: string;
  flags: Flag[];
  /** Its entries in the menu. */
  modes: { label: string; about: string; options: Options }[];
  settings?: Setting[];
  /** Its rounds in the daily set. Changing these changes every day's set. */
  daily?: Options[];
  /** How to play, as paragraphs, by the title of each variant. */
  instructions: Readonly<Record<string, string[]>>;
  /** Puzzles, for as long as the player wants more. Throws InputError where none can be made. */
  deal(options: Options, dealer: Dealer): Iterator<Puzzle, void>;
  open(puzzle: Puzzle, lexicon: Lexicon): Table;
  /** By the name given to `solve --game`. */
  solvers?: Readonly<Record<string, Solver>>;
};

export type Flag = { usage: string; about: string; choices?: string[]; conflicts?: string[] };

/** A player's default for the option `key`. */
export type Setting = {
  key: string;
  label: string;
  about: string;
  initial: string;
  choices: { label: string; value: string }[];
};

export type Dealer = {
  lexicon: Lexicon;
  /** The same label gives the same chances throughout a sitting. */
  random(label: string | number): Random;
  /** How many of this sitting's puzzles were dealt before a resume. */
  skip: number;
  /** What the player was dealt lately; empty for a seeded deal. */
  recent: readonly string[];
  /** Words in the player's word book that are due. */
  dueWords(): string[];
  openWords(source: string | Iterable<string>, options: FeedOptions): WordFeed;
};

export type FeedOptions = { anagramsWin: boolean };

export type WordFeed = { getRealWord(): string | null; getScrambledWord(): string | null };

export type Refusal = { code: string; message: string };

export type Feedback = {
  tone: 'good' | 'bad' | 'info';
  text: string;
  /** Follows the text: a meaning, say. */
  detail?: string;
};

type Played = readonly string[];

/** One dealt puzzle. The words played so far are its whole state. */
export type Table = {
  /** A key of the game's instructions. */
  title: string;
  /** Names everything about the rules that affects a score. */
  rules: string;
  /** Whether an order of the rack spells an answer, which a shuffle must not show. */
  isAnswer?(order: string): boolean;
  greet(name: string): string;
  check(played: Played, word: string): Refusal | undefined;
  status(played: Played): 'playing' | 'won' | 'lost';
  score(played: Played): number;
  board(played: Played): Board;
  /** What the last word played achieved. */
  react(played: Played): Feedback;
  /** A word to lead to; or advice, which counts as a hint; or why there is none, which does not. */
  hint(played: Played): { word: string } | { advice: string } | { none: string };
  /** Which words can be taken back. */
  undo?: 'last' | 'any';
  /** The result in a line. */
  verdict(played: Played, result: Result): string;
  review(played: Played, result: Result): Block[];
  /** The result in a line that gives nothing away. */
  boast(played: Played, result: Result): string;
};

export type Solver = (letters: string, lexicon: Lexicon) => { json: object; blocks(): Block[] };
