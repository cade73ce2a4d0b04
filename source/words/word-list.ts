import { countOf, isLetters, sortLetters } from './letters.ts';
import { firstLineFrom } from './sorted-text.ts';

/**
 * A set of words searched in place as sorted text, a word a line.
 * Building a Set or a trie of a whole dictionary would take longer than the rest of start-up.
 */
export class WordList {
  /** A deal, its rules and the computer all ask about the same letters. */
  #last: { asked?: string; words: string[] } = { words: [] };

  /** `text` is sorted lower-case words, each followed by a line feed. */
  constructor(readonly text: string) {}

  static of(words: Iterable<string>): WordList {
    const unique = [...words].sort().filter((word, index, all) => word !== all[index - 1]);
    return new WordList(unique.length === 0 ? '' : `${unique.join('\n')}\n`);
  }

  has(word: string): boolean {
    const start = firstLineFrom(this.text, word);
    return !word.includes('\n') && this.text.startsWith(`${word}\n`, start);
  }

  all(): string[] {
    return this.text.split('\n').slice(0, -1);
  }

  /** Every word that `letters` can spell, each letter used at most once, sorted. */
  formable(letters: string, minLength = 1, maxLength = letters.length): string[] {
    const asked = [letters, minLength, maxLength].join();
    if (this.#last.asked !== asked)
      this.#last = { asked, words: this.#search(letters, minLength, maxLength) };
    return [...this.#last.words];
  }

  #search(letters: string, minLength: number, maxLength: number): string[] {
    const tiles = [...new Set(sortLetters(letters))].filter(isLetters);
    if (minLength > maxLength) return [];
    // A pattern is machine code from its first use, while a loop here would start out interpreted.
    const withinSupply = tiles.map(
      (tile) => `${tile}(?!${`[^${tile}\\n]*${tile}`.repeat(countOf(tile, letters))})`,
    );
    const onlyTiles = `[${tiles.join('')}]{${minLength},${maxLength}}\\n`;
    const pattern = new RegExp(`^(?=${onlyTiles})(?:${withinSupply.join('|')})+$`, 'gm');
    const startingWith = (tile: string) =>
      this.text.slice(firstLineFrom(this.text, tile), firstLineFrom(this.text, `${tile}\uffff`));
    return ([] as string[]).concat(...tiles.map((tile) => startingWith(tile).match(pattern) ?? []));
  }
}
