import type { Dealer } from '../../engine/game.ts';
import { freshFirst } from '../../engine/random.ts';
import type { OwnList, Puzzle } from '../../engine/record.ts';
import { InputError } from '../../text/input-error.ts';
import { printable } from '../../text/printable.ts';
import { hasTwoOrders, Scramble } from './word-supply.ts';

export type ScrambleOptions = {
  words?: string;
  list?: string;
  shuffle?: boolean;
  results?: string;
  level?: string;
  practice?: boolean;
};

export function* deal(options: ScrambleOptions, dealer: Dealer): Generator<Puzzle, void> {
  const { mode, words, list } = chooseWords(options, dealer);
  // A word that was practised is no longer due, so a resume skips none.
  const skip = options.practice ? 0 : dealer.skip;
  if (words.getRealWord() === null && dealer.skip === 0) throw new InputError(whyNone(options));
  for (let index = 0; ; index++) {
    const [answer, letters] = [words.getRealWord(), words.getScrambledWord()];
    if (answer === null || letters === null) return;
    const { word, meaning: clue } = words.current ?? {};
    const spelling = word === answer ? undefined : word;
    if (index >= skip)
      yield {
        mode,
        letters,
        answer,
        ...(spelling && { spelling }),
        ...(clue && { clue }),
        ...(list && { list }),
      };
  }
}

function chooseWords(
  options: ScrambleOptions,
  dealer: Dealer,
): { mode: string; words: Scramble; list?: OwnList } {
  const { lexicon, random, isRecent } = dealer;
  const { practice, words: file, list: name, shuffle, level = 'normal' } = options;
  if (practice) return { mode: 'practice', words: new Scramble(dealer.dueWords(), dealer) };
  const own =
    name !== undefined ? dealer.keptList(name) : file !== undefined && dealer.readList(file);
  if (own) {
    const words = new Scramble(shuffle ? random('order').draw(own.entries) : own.entries, dealer);
    return {
      mode: 'file',
      words,
      list: { ...own.list, size: own.entries.filter(hasTwoOrders).length },
    };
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
