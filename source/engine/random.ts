import fnv1a from '@sindresorhus/fnv1a';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Repeatable chance. Daily sets depend on this exact sequence, and tests pin it. */
export class Random {
  readonly #generator;

  constructor(seed: string) {
    this.#generator = mersenne(Number(fnv1a(seed, { size: 32 })));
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
