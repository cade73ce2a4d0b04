import { once } from 'es-toolkit/function';
import type { WordFeed } from '../engine/game.ts';
import { jumble } from '../engine/jumble.ts';
import { Random } from '../engine/random.ts';
import { quote } from '../engine/text.ts';
import { uniqueId } from '../system/unique-id.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { builtInLexicon } from './dictionaries.ts';
import { readWordFile } from './word-file.ts';

export type ScrambleOptions = {
  lexicon?: Lexicon;
  /** The chances that scramble a word. */
  random?: (word: string) => Random;
  /** Whether a word's anagrams are answers too, which a scramble must then not spell. */
  anagramsWin?: boolean;
  report?: (notice: string) => void;
};

/** Hands out the words of a file (or of a list) in order, each with one scramble of it. */
export class Scramble implements WordFeed {
  readonly #words: () => Iterator<string>;
  #current: { word: string; scrambled: string } | null = null;
  #wantsNext = true;

  constructor(
    readonly file: string | Iterable<string>,
    readonly options: ScrambleOptions = {},
  ) {
    const report = options.report ?? (() => {});
    this.#words = once(() =>
      (typeof file === 'string' ? readWordFile(file, report) : file)[Symbol.iterator](),
    );
  }

  /** The same word until its scramble has been asked for; then the next; null after the last. */
  getRealWord(): string | null {
    if (this.#wantsNext) this.#current = this.#next();
    this.#wantsNext = false;
    return this.#current?.word ?? null;
  }

  getScrambledWord(): string | null {
    this.#wantsNext = true;
    return this.#current?.scrambled ?? null;
  }

  #next(): { word: string; scrambled: string } | null {
    const { lexicon = builtInLexicon, anagramsWin = false, report } = this.options;
    const { random = () => new Random(uniqueId()) } = this.options;
    for (let next = this.#words().next(); !next.done; next = this.#words().next()) {
      const word = next.value;
      const isAnswer = (order: string) => order === word || (anagramsWin && lexicon.has(order));
      const scrambled = jumble(word, isAnswer, lexicon, random(word));
      if (scrambled) return { word, scrambled };
      if (typeof this.file === 'string')
        report?.(`Skipped ${quote(word)}: it cannot be scrambled.`);
    }
    return null;
  }
}
