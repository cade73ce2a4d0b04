import type { Dealer } from '../../engine/game.ts';
import { jumble } from '../../engine/jumble.ts';
import type { OwnList } from '../../engine/record.ts';
import { quote } from '../../text/printable.ts';

type Jumbled = { word: string; scrambled: string };

/** Hands out the words of a file (or of a list) in order, each with one scramble of it. */
export class Scramble {
  /** The file's name and id, once it has been read. */
  list: OwnList | undefined;
  readonly #jumbled = this.#jumbleEach();
  #current: Jumbled | undefined;
  #wantsNext = true;

  /** Where a word's anagrams win too, its scramble must not spell one. */
  constructor(
    readonly file: string | Iterable<string>,
    readonly dealer: Dealer,
    readonly anagramsWin = false,
  ) {}

  /** The same word until its scramble has been asked for; then the next; null after the last. */
  getRealWord(): string | null {
    if (this.#wantsNext) this.#current = this.#jumbled.next().value;
    this.#wantsNext = false;
    return this.#current?.word ?? null;
  }

  getScrambledWord(): string | null {
    this.#wantsNext = true;
    return this.#current?.scrambled ?? null;
  }

  *#jumbleEach(): Generator<Jumbled, undefined> {
    const { lexicon, random, notify } = this.dealer;
    for (const word of typeof this.file === 'string' ? this.#read(this.file) : this.file) {
      const isAnswer = (order: string) =>
        order === word || (this.anagramsWin && lexicon.has(order));
      const scrambled =
        new Set(word).size > 1 && jumble(word, isAnswer, lexicon, random(word), word);
      if (scrambled) yield { word, scrambled };
      else if (this.list) notify(`Skipped ${quote(word)}: it cannot be scrambled.`);
    }
  }

  #read(path: string): string[] {
    const { words, ...list } = this.dealer.readList(path);
    this.list = list;
    return words;
  }
}
