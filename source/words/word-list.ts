import { countOf, isLetters, missingLetter, sortLetters } from './letters.ts';
import { asBytes, fromBytes, SortedText } from './sorted-text.ts';

/** A set of lower-case words, a word a line. */
export class WordList extends SortedText {
  /** A deal, its rules and the computer all ask about the same letters. */
  #last: { asked?: string; words: string[] } = { words: [] };

  static of(words: Iterable<string>): WordList {
    const unique = [...words].sort().filter((word, index, all) => word !== all[index - 1]);
    return new WordList(Buffer.from(unique.length === 0 ? '' : `${unique.join('\n')}\n`));
  }

  has(word: string): boolean {
    return !/^#|\n/.test(word) && this.startingWith(`${word}\n`) !== '';
  }

  /** Every word that `letters` can spell, each letter used at most once, sorted. */
  formable(letters: string, minLength = 1, maxLength = letters.length): string[] {
    const asked = [sortLetters(letters), minLength, maxLength].join();
    if (this.#last.asked !== asked)
      this.#last = { asked, words: this.#search(letters, minLength, maxLength) };
    return [...this.#last.words];
  }

  #search(letters: string, minLength: number, maxLength: number): string[] {
    const tiles = [...letters].filter(isLetters).join('');
    const supply = asBytes(tiles);
    const bytes = [...new Set(sortLetters(supply))];
    const spare = supply.length - tiles.length;
    if (minLength > maxLength) return [];
    // A pattern is machine code from its first use, while a loop here would start out interpreted.
    const withinSupply = bytes.map(
      (byte) => `${byte}(?!${`[^${byte}\\n]*${byte}`.repeat(countOf(byte, supply))})`,
    );
    const onlyTiles = `[${bytes.join('')}]{${minLength},${maxLength + spare}}\\n`;
    const pattern = new RegExp(`^(?=${onlyTiles})(?:${withinSupply.join('|')})+$`, 'gm');
    const found = ([] as string[]).concat(...bytes.map((b) => this.under(b).match(pattern) ?? []));
    if (spare === 0) return found;
    // The bytes of two letters may make a third.
    const fits = (word: string) => word.length >= minLength && word.length <= maxLength;
    return found.map(fromBytes).filter((word) => fits(word) && !missingLetter(word, tiles));
  }
}
