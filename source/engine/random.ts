import fnv1a from '@sindresorhus/fnv1a';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Repeatable chance. Daily sets depend on this exact sequence, and tests pin it. */
export class Random {
  readonly #generator;

  constructor(seed: string) {
    this.#generator = xoroshiro128plus(Number(fnv1a(seed, { size: 32 })));
    // Without a jump, the first numbers of similar seeds would be similar.
    this.#generator.jump();
  }

  below(limit: number): number {
    return uniformInt(this.#generator, 0, limit - 1);
  }

  /** Every item once, in random order, at a cost of only those that are taken. */
  *draw<Item>(items: Iterable<Item>): Generator<Item, void> {
    const left = [...items];
    while (left.length > 0) {
      const index = this.below(left.length);
      const drawn = left[index] as Item;
      left[index] = left.at(-1) as Item;
      left.pop();
      yield drawn;
    }
  }

  shuffle(letters: string): string {
    return [...this.draw(letters)].join('');
  }
}

/** Every word once, in random order, with those that the player met lately at the end. */
export function* freshFirst(
  words: readonly string[],
  random: Random,
  isRecent: (word: string) => boolean,
): Generator<string> {
  const recent = [];
  for (const word of random.draw(words)) {
    if (isRecent(word)) recent.push(word);
    else yield word;
  }
  yield* recent;
}
