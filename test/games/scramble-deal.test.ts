import { describe, expect, test } from 'vitest';
import type { Dealer } from '../../source/engine/dealer.ts';
import { deal, type ScrambleOptions } from '../../source/games/scramble/deal.ts';
import { Scramble } from '../../source/games/scramble/word-supply.ts';
import type { ListEntry } from '../../source/words/entry.ts';
import { WordList } from '../../source/words/word-list.ts';
import { builtInLexicon, defining } from '../support/english.ts';
import { dealerOf, lexiconOf, sorted } from '../support/rounds.ts';

const entriesOf = (...words: string[]) => words.map((word) => ({ word }));
const holding = (...words: string[]) => ({
  readList: () => entriesOf(...words),
  ownWords: entriesOf(...words),
});
const dealer = dealerOf('seed', lexiconOf([]));
const dealt = (options: ScrambleOptions, changes: Partial<Dealer>) => [
  ...deal(options, { ...dealer, ...changes }),
];
const answers = (...asked: Parameters<typeof dealt>) => dealt(...asked).map(({ answer }) => answer);

describe('a word file', () => {
  const options = { words: 'week.txt' };

  test('is dealt in order, from where it was left', () => {
    expect(dealt(options, holding('at', 'on'))).toEqual([
      { mode: 'file', letters: 'ta', answer: 'at' },
      { mode: 'file', letters: 'no', answer: 'on' },
    ]);
    expect(answers(options, { ...holding('at', 'on', 'up'), skip: 1 })).toEqual(['on', 'up']);
  });

  test('may be scrambled into another word, since anagrams do not win', () => {
    const lexicon = lexiconOf(['on', 'no']);
    expect(dealt(options, { ...holding('on'), lexicon })[0]?.letters).toBe('no');
  });

  test('names each word that it skips, and is refused if that is all of them', () => {
    const notices: string[] = [];
    const notify = (notice: string) => notices.push(notice);
    expect(answers(options, { ...holding('aaa', 'at'), notify })).toEqual(['at']);
    expect(notices).toEqual([expect.stringContaining('Skipped "aaa"')]);
    expect(() => dealt(options, holding('a'))).toThrow('week.txt has no word');
  });
});

describe('a kept list', () => {
  const keeping = (entries: ListEntry[]) => ({ ownWords: entries });

  test("gives each puzzle its word's spelling and meaning", () => {
    const entries = [{ word: "I'm", meaning: 'I am' }, { word: 'Aaa' }, { word: 'at' }];
    expect(dealt({ list: 'week' }, keeping(entries))).toStrictEqual([
      { mode: 'file', letters: 'mi', answer: 'im', spelling: "I'm", clue: 'I am' },
      { mode: 'file', letters: 'ta', answer: 'at' },
    ]);
  });

  test('can be shuffled, which the built-in words cannot', () => {
    const words = ['add', 'at', 'be', 'eel', 'on', 'up'];
    const shuffled = answers({ list: 'week', shuffle: true }, keeping(entriesOf(...words)));
    expect(shuffled).not.toEqual(words);
    expect(shuffled.toSorted()).toEqual(words);
    expect(() => dealt({ shuffle: true }, {})).toThrow('--shuffle needs --words or --list');
  });

  test('is refused if it is empty', () => {
    expect(() => dealt({ list: 'week' }, keeping([]))).toThrow('That list has no word');
  });
});

describe('practice', () => {
  test('deals each word of a sitting in its own mode, even one with no other order', () => {
    const ownWords = [
      { word: 'at', mode: 'practice' },
      { word: 'aa', mode: 'recall' },
    ] as const;
    expect(dealt({ practice: true }, { ownWords })).toStrictEqual([
      { mode: 'practice', letters: 'ta', answer: 'at' },
      { mode: 'recall', letters: 'aa', answer: 'aa' },
    ]);
  });
});

describe('a level', () => {
  const withLists = (lists: Record<string, string[]>) => ({
    lexicon: builtInLexicon.with({
      accepted: () => WordList.of(['cat', 'dog', 'fish', 'plant']),
      list: (name) => WordList.of(lists[name] ?? []),
      openGrammar: defining(),
    }),
  });

  test('deals from its pool, then from common words, then from any', () => {
    const lists = withLists({ easy: ['cat'], normal: ['dog'], common: ['fish'] });
    expect(dealt({}, lists)).toMatchObject([{ mode: 'normal', answer: 'dog' }]);
    expect(dealt({ level: 'easy' }, lists)).toMatchObject([{ mode: 'easy', answer: 'cat' }]);
    expect(dealt({ level: 'hard' }, lists)).toMatchObject([{ mode: 'hard', answer: 'fish' }]);
    expect(answers({}, withLists({})).sort()).toEqual(['cat', 'dog', 'fish', 'plant']);
  });

  test('silently skips a word whose every order would win', () => {
    const notify = () => expect.unreachable();
    expect(answers({}, { lexicon: lexiconOf(['on', 'no', 'up']), notify })).toEqual(['up']);
    expect(() => dealt({}, { lexicon: lexiconOf(['on', 'no']) })).toThrow('The dictionary has no');
  });
});

test('a word stays until its scramble has been asked for', () => {
  const words = new Scramble(entriesOf('cat', 'dog'), dealer);
  expect([words.getRealWord(), words.getRealWord()]).toEqual(['cat', 'cat']);
  expect(sorted(words.getScrambledWord() ?? '')).toBe('act');
  expect(words.getRealWord()).toBe('dog');
});

test('a scramble may be given the name of a file', () => {
  expect(new Scramble('week.txt', { ...dealer, ...holding('at') }).getRealWord()).toBe('at');
});
