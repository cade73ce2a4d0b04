import { partition } from 'es-toolkit/array';
import type { Dealer, Options, WordFeed } from '../../engine/game.ts';
import { InputError } from '../../engine/input-error.ts';
import type { Puzzle } from '../../engine/record.ts';
import { printable } from '../../engine/text.ts';

export function* deal(options: Options, dealer: Dealer): Generator<Puzzle, void> {
  let dealt = dealer.skip;
  for (const puzzle of puzzles(options, dealer)) {
    dealt++;
    yield puzzle;
  }
  if (dealt > 0) return;
  if (options.practice) {
    throw new InputError(
      'No words are due for practice. Lose a Scramble, or mark a word in a review, to add one.',
    );
  }
  const source = options.words ? printable(String(options.words)) : 'The dictionary';
  throw new InputError(`${source} has no word that can be scrambled.`);
}

function* puzzles(options: Options, dealer: Dealer): Generator<Puzzle> {
  const { lexicon, openWords, skip } = dealer;
  if (options.practice) {
    // A word that was played is no longer first in line, so a resume skips none.
    yield* drain('practice', openWords(dealer.dueWords(), { anagramsWin: false }), 0);
    return;
  }
  if (options.words !== undefined) {
    yield* drain('file', openWords(String(options.words), { anagramsWin: false }), skip);
    return;
  }
  const level = String(options.level ?? 'normal');
  // A player's dictionary may lack the level's words, or even every common word.
  for (const pool of [
    () => lexicon.pool(level),
    () => lexicon.pool('common'),
    () => lexicon.allWords(),
  ]) {
    const feed = openWords(inDealingOrder(pool(), dealer), { anagramsWin: true });
    if (feed.getRealWord() === null) continue;
    yield* drain(level, feed, skip);
    return;
  }
}

function inDealingOrder(words: string[], { random, recent }: Dealer): string[] {
  const lately = new Set(recent);
  const [seen, fresh] = partition(words, (word) => lately.has(word));
  const oldestFirst = seen.sort(
    (one, other) => recent.lastIndexOf(one) - recent.lastIndexOf(other),
  );
  return [...random('words').draw(fresh), ...oldestFirst];
}

function* drain(mode: string, feed: WordFeed, skip: number): Generator<Puzzle> {
  for (let index = 0; ; index++) {
    const answer = feed.getRealWord();
    const letters = feed.getScrambledWord();
    if (answer === null || letters === null) return;
    if (index >= skip) yield { mode, letters, answer };
  }
}
