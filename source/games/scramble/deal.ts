import type { Dealer } from '../../engine/game.ts';
import { freshFirst } from '../../engine/random.ts';
import type { Puzzle } from '../../engine/record.ts';
import { InputError } from '../../text/input-error.ts';
import { printable } from '../../text/printable.ts';
import { Scramble } from './word-supply.ts';

export type ScrambleOptions = {
  words?: string;
  list?: string;
  shuffle?: boolean;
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
    if (index < skip) continue;
    const { word = answer, meaning: clue } = words.current ?? {};
    const twins = dealer.twinsOf(word);
    yield {
      mode,
      letters,
      answer,
      ...(word !== answer && { spelling: word }),
      ...(clue && { clue }),
      ...(twins.length > 0 && { twins }),
    };
  }
}

function chooseWords(options: ScrambleOptions, dealer: Dealer): { mode: string; words: Scramble } {
  const { lexicon, random, isRecent, ownWords } = dealer;
  const { practice, shuffle, level = 'normal' } = options;
  if (ownWords) {
    const words = new Scramble(shuffle ? random('order').draw(ownWords) : ownWords, dealer);
    return { mode: practice ? 'practice' : 'file', words };
  }
  if (shuffle)
    throw new InputError(
      '--shuffle needs --words or --list. The built-in words are always shuffled.',
    );
  function* entriesOf(pool: string[]) {
    for (const word of freshFirst(pool, random('words'), isRecent)) yield { word };
  }
  const from = (pool: string[]) => new Scramble(entriesOf(pool), dealer, true);
  // A player's dictionary may lack the level's words, or even every common word.
  let words = from(lexicon.pool(level));
  if (!words.getRealWord()) words = from(lexicon.pool('common'));
  if (!words.getRealWord()) words = from(lexicon.allWords());
  return { mode: level, words };
}

function whyNone({ practice, words, list }: ScrambleOptions): string {
  return practice
    ? 'No words are due for practice. Lose a Scramble, or mark a word in a review, to add one.'
    : `${printable(words ?? (list ? 'That list' : 'The dictionary'))} has no word that can be scrambled.`;
}
