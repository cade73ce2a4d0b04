import { minBy, uniqBy } from 'es-toolkit/array';
import { scoreOf } from '../../engine/board.ts';
import { sortLetters, withoutLetters } from '../../words/letters.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { lengths, openLengths } from './rack.ts';

/** The highest-scoring word of each length; of equals, the first in `words`. It is empty where there is none. */
export function bestWords(words: readonly string[], lexicon: Lexicon): string[] {
  const { points } = lexicon.tiles();
  const best: { word: string; score: number }[] = [];
  for (const word of words) {
    const score = scoreOf(word, points);
    if (score > (best[word.length]?.score ?? -1)) best[word.length] = { word, score };
  }
  return lengths.map((length) => best[length]?.word ?? '');
}

type Candidate = { word: string; tiles: number };

/**
 * Words of the `wanted` lengths that use every one of `tiles` once, shortest first, or nothing
 * where there are none. Of words with the same letters, the first in `words` is used.
 */
export function solveTabletop(
  tiles: string,
  words: readonly string[],
  wanted: readonly number[] = lengths,
  mostDeadEnds = Infinity,
): string[] | undefined {
  // A bit for each tile. A set of tiles takes the first bits of each letter, so it has one mask.
  const sorted = sortLetters(tiles);
  const lacking = 1 << tiles.length;
  const maskOf = (letters: string): number => {
    let mask = 0;
    // By place, since an iterator for each of thousands of words would keep the collector busy.
    for (let at = 0; at < letters.length; at++) {
      const letter = letters.charAt(at);
      let place = sorted.indexOf(letter);
      while (place >= 0 && mask & (1 << place)) place++;
      if (sorted[place] !== letter) return lacking;
      mask |= 1 << place;
    }
    return mask;
  };
  const failed = new Set<number>();

  const search = (left: string, open: number, from: Candidate[]): string[] | undefined => {
    if (left === '') return open === 0 ? [] : undefined;
    const mask = maskOf(left);
    const state = mask * 128 + open;
    if (failed.has(state) || failed.size > mostDeadEnds) return undefined;
    const fitting = from.filter((one) => open & (1 << one.word.length) && !(one.tiles & ~mask));
    // Some word must take the hardest letter, so only those words need trying here.
    const takers = [...new Set(left)].map((letter) => {
      const bit = maskOf(letter);
      return fitting.filter((one) => one.tiles & bit);
    });
    for (const { word } of minBy(takers, (list) => list.length) ?? []) {
      const rest = search(withoutLetters(left, word), open & ~(1 << word.length), fitting);
      if (rest) return [word, ...rest];
    }
    failed.add(state);
    return undefined;
  };

  const candidates = uniqBy(
    words.map((word) => ({ word, tiles: maskOf(word) })),
    (one) => one.tiles,
  );
  const open = wanted.reduce((bits, length) => bits | (1 << length), 0);
  return search(tiles, open, candidates)?.sort(byLength);
}

/** A solution that keeps as many of `played` as it can. */
export function closestSolution(
  rack: string,
  played: readonly string[],
  words: readonly string[],
): string[] | undefined {
  const subsets = Array.from({ length: 2 ** played.length }, (_, bits) =>
    played.filter((_, index) => bits & (1 << index)),
  );
  for (const kept of subsets.sort((one, other) => other.length - one.length)) {
    const rest = solveTabletop(withoutLetters(rack, kept.join('')), words, openLengths(kept));
    if (rest) return [...kept, ...rest].sort(byLength);
  }
  return undefined;
}

const byLength = (one: string, other: string) => one.length - other.length;
