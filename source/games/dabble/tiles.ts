import { mapValues } from 'es-toolkit/object';

/** How many of each letter the bag holds, and its points. */
// biome-ignore format: a table
const tiles: Record<string, [count: number, points: number]> = {
  a: [11, 3], b: [4, 9], c: [3, 9], d: [6, 6], e: [16, 3], f: [3, 12], g: [5, 6],
  h: [4, 12], i: [10, 3], j: [2, 24], k: [2, 15], l: [6, 3], m: [3, 9], n: [9, 3],
  o: [10, 3], p: [3, 9], q: [2, 30], r: [8, 3], s: [6, 3], t: [8, 3], u: [6, 3],
  v: [3, 12], w: [3, 12], x: [1, 24], y: [3, 12], z: [1, 30],
};

export const points = mapValues(tiles, ([, value]) => value);

export const bag = Object.entries(tiles)
  .map(([letter, [count]]) => letter.repeat(count))
  .join('');

export const rackSize = 20;

export const lengths = [2, 3, 4, 5, 6];
