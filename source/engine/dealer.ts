import type { ListEntry } from '../words/entry.ts';
import type { Lexicon } from '../words/lexicon.ts';
import type { Random } from './random.ts';
import type { Puzzle } from './record.ts';

/** A word of the player's own. In practice and in a test it has the `mode` that it is to be asked in. */
export type OwnWord = ListEntry &
  Pick<Puzzle, 'isClued' | 'isReversed' | 'voice' | 'keys' | 'synonyms' | 'formerly'> & {
    mode?: 'practice' | 'recall' | 'test';
  };

/** What a deal may ask of the world outside. */
export type Dealer = {
  lexicon: Lexicon;
  /** The same label gives the same chances throughout a sitting. */
  random(label: string | number): Random;
  /** How many of this sitting's puzzles were dealt before a resume. */
  skip: number;
  /** Whether the player was dealt these letters lately; never, for a seeded deal. */
  isRecent(letters: string): boolean;
  /** The player's own words, where the options name a list or a file, or ask for practice. */
  ownWords: readonly OwnWord[] | undefined;
  /** The other words of that list, or of the word book, that are spelled almost as this one is. */
  twinsOf(spelling: string): string[];
  readList(path: string): ListEntry[];
  notify(notice: string): void;
};
