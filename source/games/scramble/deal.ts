import type { Dealer } from '../../engine/game.ts';
import { freshFirst } from '../../engine/random.ts';
import type { Puzzle } from '../../engine/record.ts';
import { InputError } from '../../text/input-error.ts';
import { printable } from '../../text/printable.ts';
import { Scramble } from './scramble.ts';

export type ScrambleOptions = {
  words?: string;
  results?: string;
  level?: string;
  practice?: boolean;
};

export function* deal(options: ScrambleOptions, dealer: Dealer): Generator<Puzzle, void> {
  const { mode, words } = chooseWords(options, dealer);
  // A word that was practised is no longer due, so a resume skips none.
  const skip = options.practice ? 0 : dealer.skip;
  if (words.getRealWord() === null && dealer.skip === 0) throw new InputError(whyNone(options));
  for (let index = 0; ; index++) {
    const [answer, letters] = [words.getRealWord(), words.getScrambledWord()];
    if (answer === null || letters === null) return;
    if (index >= skip) yield { mode, letters, answer, ...(words.list && { list: words.list }) };
  }
}

function chooseWords({ practice, words: file, level = 'normal' }: ScrambleOptions, dealer: Dealer) {
  if (practice) return { mode: 'practice', words: new Scramble(dealer.dueWords(), dealer) };
  if (file !== undefined) return { mode: 'file', words: new Scramble(file, dealer) };
  const { lexicon, random, isRecent } = dealer;
  const from = (pool: string[]) =>
    new Scramble(freshFirst(pool, random('words'), isRecent), dealer, true);
  // A player's dictionary may lack the level's words, or even every common word.
  let words = from(lexicon.pool(level));
  if (!words.getRealWord()) words = from(lexicon.pool('common'));
  if (!words.getRealWord()) words = from(lexicon.allWords());
  return { mode: level, words };
}

function whyNone({ practice, words: file = 'The dictionary' }: ScrambleOptions): string {
  return practice
    ? 'No words are due for practice. Lose a Scramble, or mark a word in a review, to add one.'
    : `${printable(file)} has no word that can be scrambled.`;
}
