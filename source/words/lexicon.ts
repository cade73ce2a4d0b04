import { difference } from 'es-toolkit/array';
import { memoize, once } from 'es-toolkit/function';
import { deburr } from 'es-toolkit/string';
import type { Define, Grammar, LanguageFacts } from './language.ts';
import { normalise, type Tiles } from './letters.ts';
import { firstForm, type Spelling } from './spelling.ts';
import type { WordList } from './word-list.ts';

/** The score of a common word that has no row in the table of familiarity. */
export const leastFamiliarity = 2;

/** Lists are functions so that each is read only by the commands that need it. */
export type LexiconParts = {
  language: string;
  facts: LanguageFacts;
  /** A line for each letter: the letter, how many the bag holds, and its points. */
  tiles: () => string;
  /** It may leave out the words that are longer than `maxLength`. */
  accepted: (maxLength: number) => WordList;
  /**
   * Likewise, a built-in list by name: common, familiar, blocked, or a pool that a game deals from.
   * Each line of "familiarity" is a word, a space and a score.
   */
  list: (name: string, maxLength?: number) => WordList;
  openGrammar: (lexicon: Lexicon) => Grammar;
  /** Words that are legal besides, but never dealt, hinted or listed. */
  isAllowed?: (word: string) => boolean;
  /** How a player's dictionary writes its words, where that is with accents. */
  spellings?: ReadonlyMap<string, string>;
  /** Present when a player's file replaces the accepted set. */
  file?: { path: string; fingerprint: string };
};

/** The three word sets (accepted, common, blocked) and the meanings of words. */
export class Lexicon {
  readonly file: LexiconParts['file'];
  readonly language: string;
  readonly facts: LanguageFacts;
  readonly #grammar = once(() => this.#parts.openGrammar(this));
  readonly #foldable = once(() => new RegExp(`[^${this.facts.letters}]+`, 'g'));
  readonly #parts: LexiconParts;

  constructor(parts: LexiconParts) {
    this.#parts = parts;
    this.file = parts.file;
    this.language = parts.language;
    this.facts = parts.facts;
  }

  /** The tiles of a word. Case and surrounding spaces never matter, nor accents that make no letter of their own. */
  readonly fold = (text: string): Tiles => {
    if (this.facts.letters === '') return String(normalise(text));
    return text.trim().toLowerCase().normalize('NFKC').replace(this.#foldable(), deburr);
  };

  readonly spell = (word: Tiles): Spelling =>
    this.#parts.spellings?.get(word) ?? this.#grammar().spell(word);

  readonly define: Define = (word, options) => this.#grammar().define(word, options);

  readonly translate = (english: string) => this.#grammar().translate?.(english.trim()) ?? [];

  /** What a spelling is looked up by. "Won't" must not get the meaning of "wont", nor "sí" that of "si". */
  headwordOf(spelling: Spelling): string {
    const [form, { loanwords }] = [firstForm(spelling).trim().toLowerCase(), this.facts];
    const isForeign = loanwords && form !== deburr(form) && !loanwords.split(' ').includes(form);
    return isForeign ? '' : form;
  }

  meaningOf(spelling: Spelling): string | undefined {
    return this.meaning(this.headwordOf(spelling));
  }

  /** A word's first meaning, with the word masked. */
  clue(spelling: Spelling): string | undefined {
    const word = this.headwordOf(spelling);
    const [sense] = this.define(word);
    return sense && this.#grammar().clue(sense, word);
  }

  readonly tiles = once(() => {
    const lines = this.#parts.tiles().trimEnd().split('\n');
    const rows = lines.map((line) => line.split('\t'));
    return {
      bag: rows.map(([letter = '', count]) => letter.repeat(Number(count))).join(''),
      points: Object.fromEntries(rows.map(([letter = '', , points]) => [letter, Number(points)])),
    };
  });

  has(word: Tiles): boolean {
    return this.#parts.accepted(word.length).has(word) || Boolean(this.#parts.isAllowed?.(word));
  }

  /** Whether a word is legal only because the players have said so. */
  isHouseWord(word: string): boolean {
    return Boolean(this.#parts.isAllowed?.(word)) && !this.#parts.accepted(word.length).has(word);
  }

  with(changes: Partial<LexiconParts>): Lexicon {
    return new Lexicon({ ...this.#parts, ...changes });
  }

  isBlocked(word: string): boolean {
    return this.#parts.list('blocked').has(word);
  }

  /** The words of `letters` that nearly everyone knows, a child of ten included. */
  familiarWords(letters: string, maxLength = letters.length): Set<string> {
    return new Set(this.#parts.list('familiar').formable(letters, 1, maxLength));
  }

  /** How well known a word is: 0 unless it is common, then from 2 (seldom met) to over 7 ("the"). */
  readonly familiarity = memoize((word: Tiles): number => {
    if (this.file && !this.has(word)) return 0;
    const row = this.#parts.list('familiarity').startingWith(`${word} `);
    if (row) return Number(row.slice(word.length));
    return this.#parts.list('common').has(word) ? leastFamiliarity : 0;
  });

  /** Accepted words that may be shown, sorted. */
  words(letters: string, minLength: number, maxLength = letters.length): string[] {
    return this.#showable(maxLength, (list) => list.formable(letters, minLength, maxLength));
  }

  commonWords(letters: string, minLength: number, maxLength = letters.length): string[] {
    const list = this.#parts.list('common', maxLength);
    return this.#accepted(list.formable(letters, minLength, maxLength));
  }

  anagrams(letters: string): string[] {
    return this.words(letters, letters.length);
  }

  /** The accepted words of a built-in list. */
  pool(name: string): string[] {
    return this.#accepted(this.#parts.list(name).all());
  }

  allWords(): string[] {
    return this.#showable(Infinity, (list) => list.all());
  }

  /** One line for a word, or nothing where the dictionary has no sense of it. */
  readonly meaning = memoize((word: Tiles): string | undefined => {
    const [sense] = this.define(word);
    if (!sense) return undefined;
    return [word, this.spell(this.fold(word))].includes(sense.base)
      ? sense.gloss
      : `(${sense.base}) ${sense.gloss}`;
  });

  #showable(maxLength: number, find: (list: WordList) => string[]): string[] {
    return difference(find(this.#parts.accepted(maxLength)), find(this.#parts.list('blocked')));
  }

  #accepted(builtIn: string[]): string[] {
    return this.file ? builtIn.filter((word) => this.has(word)) : builtIn;
  }
}
