import type { Dealer } from '../../engine/dealer.ts';
import { withSpelling } from '../../engine/hints.ts';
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
  reverse?: boolean;
};

export function* deal(options: ScrambleOptions, dealer: Dealer): Generator<Puzzle, void> {
  if (options.reverse && !options.practice) throw new InputError('--reverse needs --practice.');
  const { mode, words } = chooseWords(options, dealer);
  if (words.getRealWord() === null && dealer.skip === 0) throw new InputError(whyNone(options));
  for (let index = 0; ; index++) {
    const [answer, letters] = [words.getRealWord(), words.getScrambledWord()];
    if (answer === null || letters === null || !words.current) return;
    if (index < dealer.skip) continue;
    const { word, meaning: clue, ...asked } = words.current.entry;
    const twins = dealer.twinsOf(word);
    const puzzle = {
      mode,
      ...asked,
      letters,
      answer,
      ...(word !== answer && { spelling: word }),
      ...(clue && { clue }),
      ...(twins.length > 0 && { twins }),
    };
    yield dealer.ownWords ? puzzle : withSpelling(puzzle, dealer.lexicon);
  }
}

function chooseWords(options: ScrambleOptions, dealer: Dealer): { mode: string; words: Scramble } {
  const { lexicon, random, isRecent, ownWords } = dealer;
  const { shuffle, level = 'normal' } = options;
  if (ownWords) {
    const words = new Scramble(shuffle ? random('order').draw(ownWords) : ownWords, dealer);
    return { mode: 'file', words };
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

const whyNone = ({ words, list }: ScrambleOptions) =>
  `${printable(words ?? (list ? 'That list' : 'The dictionary'))} has no word that can be scrambled.`;
