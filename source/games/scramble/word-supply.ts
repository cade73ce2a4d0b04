import type { Dealer, OwnWord } from '../../engine/dealer.ts';
import { hasTwoOrders, jumble } from '../../engine/jumble.ts';
import { quote } from '../../text/printable.ts';
import { tilesOf } from '../../words/spelling.ts';

/** Hands out the words of a file (or of a list) in order, each with one scramble of it. */
export class Scramble {
  /** The word being handed out, with its list's spelling and meaning. */
  current: { entry: OwnWord; letters: string; scrambled: string } | undefined;
  readonly #jumbled = this.#jumbleEach();
  #wantsNext = true;

  /** Where a word's anagrams win too, its scramble must not spell one. */
  constructor(
    readonly file: string | Iterable<OwnWord>,
    readonly dealer: Dealer,
    readonly anagramsWin = false,
  ) {}

  /** The same word until its scramble has been asked for; then the next; null after the last. */
  getRealWord(): string | null {
    if (this.#wantsNext) this.current = this.#jumbled.next().value;
    this.#wantsNext = false;
    return this.current?.letters ?? null;
  }

  getScrambledWord(): string | null {
    this.#wantsNext = true;
    return this.current?.scrambled ?? null;
  }

  *#jumbleEach(): Generator<Scramble['current'], undefined> {
    const { lexicon, random, notify, readList } = this.dealer;
    const entries: Iterable<OwnWord> =
      typeof this.file === 'string' ? readList(this.file) : this.file;
    for (const entry of entries) {
      const letters = tilesOf(entry.word);
      const isAnswer = (order: string) =>
        order === letters || (this.anagramsWin && lexicon.has(order));
      const scrambled =
        hasTwoOrders(letters) && jumble(letters, isAnswer, lexicon, random(letters), letters);
      // A sitting asks for every one of its words, even one with no other order.
      if (scrambled || entry.mode) yield { entry, letters, scrambled: scrambled || letters };
      else if (!this.anagramsWin) notify(`Skipped ${quote(entry.word)}: it cannot be scrambled.`);
    }
  }
}
