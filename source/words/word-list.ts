import { alphabet, countOf } from './letters.ts';

/**
 * A set of words searched in place as sorted text, a word a line.
 * Building a Set or a trie of a whole dictionary would take longer than the rest of start-up.
 */
export class WordList {
  /** `text` is sorted lower-case words, each followed by a line feed. */
  constructor(readonly text: string) {}

  static of(words: Iterable<string>): WordList {
    const unique = [...words].sort().filter((word, index, all) => word !== all[index - 1]);
    return new WordList(unique.length === 0 ? '' : `${unique.join('\n')}\n`);
  }

  has(word: string): boolean {
    const start = this.#firstLineFrom(word, 0, this.text.length);
    return !word.includes('\n') && this.text.startsWith(`${word}\n`, start);
  }

  all(): string[] {
    return this.text.split('\n').slice(0, -1);
  }

  /** Every word that `letters` can spell, each letter used at most once, sorted. */
  formable(letters: string, minLength = 1, maxLength = letters.length): string[] {
    const { text } = this;
    const tiles = [...alphabet]
      .map((letter) => ({ letter, left: countOf(letter, letters) }))
      .filter((tile) => tile.left > 0);
    const found: string[] = [];

    const extend = (prefix: string, from: number, to: number): void => {
      let start = from;
      for (const tile of tiles) {
        if (tile.left === 0) continue;
        const longer = prefix + tile.letter;
        start = this.#firstLineFrom(longer, start, to);
        if (start >= to) return;
        if (!text.startsWith(longer, start)) continue;
        if (longer.length >= minLength && text[start + longer.length] === '\n') found.push(longer);
        if (longer.length >= maxLength) continue;
        // "{" sorts just after "z", so this finds the end of the words with that prefix.
        const end = this.#firstLineFrom(`${longer}{`, start, to);
        tile.left--;
        extend(longer, start, end);
        tile.left++;
        start = end;
      }
    };
    extend('', 0, text.length);
    return found;
  }

  /** Every word of exactly these letters, sorted. */
  anagrams(letters: string): string[] {
    return this.formable(letters, letters.length);
  }

  /** The offset of the first line in the range that does not sort before `word`. */
  #firstLineFrom(word: string, from: number, to: number): number {
    const { text } = this;
    let low = from;
    let high = to;
    while (low < high) {
      const start = text.lastIndexOf('\n', ((low + high) >>> 1) - 1) + 1;
      const end = text.indexOf('\n', start);
      if (text.slice(start, end) < word) low = end + 1;
      else high = start;
    }
    return low;
  }
}
