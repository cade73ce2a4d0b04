import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import type { Puzzle } from '../../source/engine/puzzle.ts';
import type { FinishedRound } from '../../source/engine/record.ts';
import type { Card } from '../../source/progress/word-book.ts';
import type { Session } from '../../source/session/session.ts';
import { builtIn } from '../../source/storage/built-in/dictionaries.ts';
import { type KeptList, newList, withEntries } from '../../source/storage/kept-list.ts';
import type { Asked, Sitting } from '../../source/storage/kept-sitting.ts';
import { sittingAfter } from '../../source/study/sitting.ts';
import { startSitting } from '../../source/study/start.ts';
import { bookOf, dropWord, markWord } from '../../source/study/word-book.ts';
import { listSource, type Request, tallyOf } from '../../source/study/words.ts';
import { entries, home, play, study } from '../support/home.ts';
import { put } from '../support/stored-json.ts';
import { finishedRound, hintMove, wordMove } from '../support/stored-rounds.ts';

const listOf = (...words: string[]) => newList('Week', entries(...words));
const met = (word: string, due = '2026-06-15', more: Partial<Card> = {}): Card => ({
  word,
  language: 'en',
  due,
  memory: { stability: 2, difficulty: 5, day: '2026-06-01' },
  ...more,
});

/** A session on 15 June, whose player's history adds up to these cards. */
function withBook(...cards: (Partial<Card> & { word: string })[]): Session {
  const { session } = home();
  vi.spyOn(session.player.records, 'book').mockReturnValue(
    cards.map((card) => ({ language: 'en', ...card })),
  );
  return session;
}

function withVoice(session: Session) {
  const voice = { canSay: () => true, speak: vi.fn(), stop: vi.fn() };
  session.findVoice = () => voice;
  return voice;
}

function firstRound(session: Session, way: Partial<Request>, list?: KeptList) {
  return startSitting(session, { kind: 'practice', ...way, list });
}

const queueFor = (...asked: Parameters<typeof firstRound>) =>
  firstRound(...asked).setup.sitting?.words ?? [];

const wordsIn = (queue: Asked[] = []) => queue.map(({ word }) => word).join(' ');
const manyWords = (count: number) => builtIn('en').pool('normal').slice(0, count);

describe('a sitting of practice', () => {
  test('has the words that are due, the longest overdue first, and then five new ones', () => {
    const fresh = 'ant bee cow elk fox gnu'.split(' ').map((word) => ({ word }));
    const session = withBook(
      ...fresh,
      met('owl'),
      met('yak', '2026-06-16'),
      met('emu', '2026-06-01'),
    );
    expect(wordsIn(queueFor(session, {}))).toBe('emu owl ant bee cow elk fox');
  });

  test('has at most forty words', () => {
    expect(queueFor(withBook(...manyWords(41).map((word) => met(word))), {})).toHaveLength(40);
  });

  test.each<[string, Parameters<typeof withBook>[0], boolean, Partial<Puzzle>]>([
    ['a new word', { word: 'otter' }, false, { mode: 'practice', isClued: true, language: 'en' }],
    [
      'a word that was won',
      met('otter', undefined, { isClimbed: true }),
      false,
      { mode: 'recall' },
    ],
    [
      'a name',
      met('Zorblat', undefined, { isClimbed: true, language: 'other' }),
      true,
      { mode: 'practice' },
    ],
    [
      'a name with a meaning',
      met('Zorblat', undefined, { isClimbed: true, clue: 'a giant' }),
      false,
      { mode: 'recall', clue: 'a giant' },
    ],
    [
      'a word whose clue is no help',
      met('otter', undefined, { isClimbed: true, clue: 'the otter' }),
      false,
      { mode: 'practice' },
    ],
    [
      'that word, given a voice',
      met('otter', undefined, { isClimbed: true, clue: 'the otter' }),
      true,
      { mode: 'recall' },
    ],
    [
      'a French word',
      { word: 'été', language: 'fr' },
      false,
      { language: 'fr', keys: 'àâçéèêîôû' },
    ],
  ])('asks for %s in the way that suits it', (_, card, hasVoice, asked) => {
    const session = withBook(card);
    if (hasVoice) withVoice(session);
    expect(firstRound(session, {}).setup.puzzle).toMatchObject(asked);
  });

  test('in reverse asks for the meanings that are short, on a schedule of their own', () => {
    const session = withBook(
      met('perro', '2026-07-01', { clue: 'dog', language: 'es' }),
      met('gato', undefined, { clue: 'cat' }),
      met('gato', '2026-07-01', { isReversed: true }),
      { word: 'otter', clue: 'an animal that lives in rivers' },
    );
    const { sitting, puzzle, lexicon } = firstRound(session, { isReversed: true }).setup;
    expect([wordsIn(sitting?.words), lexicon.language]).toEqual(['perro', 'en']);
    expect(puzzle).toMatchObject({
      answer: 'dog',
      clue: 'perro',
      language: 'es',
      isReversed: true,
    });
  });

  test.each<[Card[], string[] | undefined, boolean, string]>([
    [
      [met('owl', '2026-07-02'), met('emu', '2026-06-20')],
      undefined,
      false,
      'No words are due for practice. The next is due in 5 days.',
    ],
    [
      [],
      undefined,
      false,
      'No words are due for practice. Begin a course under Words, lose a Scramble, or mark a word in a review.',
    ],
    [[], undefined, true, 'Your word book has no meanings short enough to ask for.'],
    [[], ['otter'], true, 'Week has no meanings short enough to ask for.'],
    [[], [], false, 'Week has no words to practise.'],
  ])('with nothing to ask says why: %#', (cards, words, reverse, reason) => {
    expect(() =>
      queueFor(withBook(...cards), { isReversed: reverse }, words && listOf(...words)),
    ).toThrow(reason);
  });

  const queue = 'otter ant bee cow elk'.split(' ').map((word): Asked => ({ word, language: 'en' }));
  const missed = {
    lesson: 'missed',
    outcome: 'lost',
    moves: [wordMove('oter')],
  } satisfies Partial<FinishedRound>;
  const next = (round: Partial<FinishedRound>, changes: Partial<Sitting> = {}) => {
    const begun = { id: 'a', seed: '', asked: 0, score: 0, undealt: 0, isClued: true, answers: [] };
    return sittingAfter(
      { ...begun, kind: 'practice', words: queue, ...changes },
      finishedRound(round),
    );
  };

  test.each<[string, Partial<FinishedRound>, boolean]>([
    ['missed', missed, false],
    ['won at a later try', { ...missed, outcome: 'won' }, true],
    ['won with a hint', { ...missed, outcome: 'won', moves: [hintMove] }, false],
  ])('puts a word that was %s in again, after three others', (_, round, isClimbed) => {
    const { words } = next(round);
    expect([wordsIn(words), words[3]?.isClimbed]).toEqual(['ant bee cow otter elk', isClimbed]);
  });

  test('notes what was written, and does not ask again for a word that is known, tested or tried thrice', () => {
    const before = { word: 'otter', language: 'en', written: '', outcome: 'missed' } as const;
    expect(next({ lesson: 'recalled' })).toMatchObject({
      words: queue.slice(1),
      answers: [{ word: 'otter', written: 'dog', outcome: 'first try' }],
    });
    expect(next(missed, { kind: 'test' }).words).toHaveLength(4);
    expect(next(missed, { answers: [before, before] }).words).toHaveLength(4);
    expect(next(missed, { answers: [before, { ...before, language: 'fr' }] }).words).toHaveLength(
      5,
    );
  });
});

describe('a test', () => {
  const tested = (...words: string[]) => queueFor(withBook(), { kind: 'test' }, listOf(...words));

  test('asks for every word of its list in order, whatever is known of it, up to 500', () => {
    const session = withBook(met('otter', '2026-07-01', { isClimbed: true }));
    expect(queueFor(session, { kind: 'test' }, listOf('otter', 'maple'))).toMatchObject([
      { word: 'otter', language: 'en', keys: undefined, synonyms: undefined },
      { word: 'maple' },
    ]);
    expect(tested(...manyWords(500))).toHaveLength(500);
    expect(() => tested(...manyWords(501))).toThrow(
      'A test has at most 500 words, and that list has 501.',
    );
    expect(queueFor(session, {}, listOf(...manyWords(501)))).toHaveLength(5);
  });

  test('knows up to five other words of the list that share a meaning', () => {
    const [first, , , last] = tested(
      'big=large; grand',
      'Huge/vast=grand',
      'great=fine, large',
      'wee=small',
    );
    expect([first?.synonyms, last?.synonyms]).toEqual([['huge', 'vast', 'great'], undefined]);
    const [one] = tested(...[...'abcdefg'].map((letter) => `${letter}x=same`));
    expect(one?.synonyms).toEqual(['bx', 'cx', 'dx', 'ex', 'fx']);
  });

  test.each([
    [['chat', 'forêt'], 'áçêíñóßúý'],
    [['àâä', 'èêëîïô', 'ùûÿ'], 'àçèîñôßäâ'],
    [['ёж', 'кот'], undefined],
  ])('of %j offers the keys %s with its first word', (words, keys) => {
    expect(tested(...words)[0]?.keys).toBe(keys);
  });
});

test("a list's word has the card that it made, or one of its language, and the tally counts them", () => {
  const list = { ...listOf('otter', 'maple', 'pain', 'tulip', 'walnut'), settledAt: 1 };
  const known = { memory: { stability: 30, difficulty: 5, day: '2026-06-01' } };
  const session = withBook(
    met('otter'),
    met('maple', '2026-07-01', { ...known, language: 'fr', list: list.ids[0] }),
    met('pain', undefined, { language: 'fr' }),
    met('tulip', undefined, { isReversed: true }),
  );
  const cards = listSource(session.data.lists.add(list), bookOf(session)).words;
  expect(cards.map(({ card }) => card?.word)).toEqual([
    'otter',
    'maple',
    undefined,
    undefined,
    undefined,
  ]);
  expect(tallyOf(cards, session.today)).toEqual({
    fresh: 3,
    learning: 1,
    known: 1,
    due: 1,
    tomorrow: 0,
  });
  expect(tallyOf([], session.today)).toEqual({
    fresh: 0,
    learning: 0,
    known: 0,
    due: 0,
    tomorrow: 0,
  });
});

describe('a word without its tiles', () => {
  test.each([
    ['otter=a river animal', true, true, undefined],
    ['otter=a river animal', false, false, undefined],
    ['otter=the otter', false, false, 'otter'],
    ['Zorblat', true, false, 'Zorblat'],
  ])(
    'in a test of %s, with a voice: %s, is spoken: %s, or shown as %s',
    (word, hasVoice, isSpoken, glimpse) => {
      const { session, clock, keep } = home();
      const voice = hasVoice ? withVoice(session) : undefined;
      const active = play(study(session, { kind: 'test' }, keep('Week', word).key));
      clock.advance(0);
      expect([active.speech.isSpoken, active.speech.glimpse]).toEqual([isSpoken, glimpse]);
      expect(voice?.speak.mock.calls ?? []).toEqual(
        isSpoken ? [['otter', 'en', expect.any(Function)]] : [],
      );
    },
  );

  test('in practice is spoken only if its clue is no help, and falls silent at a pause and on leaving', () => {
    const asked = (clue: string) => {
      const session = withBook(met('otter', undefined, { isClimbed: true, clue }));
      return { voice: withVoice(session), active: study(session, { kind: 'practice' }) };
    };
    expect(asked('a river animal').active.speech.isSpoken).toBe(false);
    const { voice, active } = asked('the otter');
    expect([active.speech.isSpoken, active.speech.glimpse]).toEqual([true, undefined]);
    active.leave();
    expect(voice.stop).toHaveBeenCalledTimes(0);
    play(active).speech.repeat();
    active.pause();
    active.leave();
    expect(voice.stop).toHaveBeenCalledTimes(2);
  });
});

describe('the word book', () => {
  const wordsOf = (session: Session) =>
    bookOf(session).map(({ word, clue, language }) => [
      word,
      clue,
      language === 'en' ? undefined : language,
    ]);

  test('keeps a word as the dictionary spells it, or as it was typed if it comes with a meaning', () => {
    const { session } = home();
    expect(markWord(session, ' OTTER ')).toBe('otter is in your word book.');
    markWord(session, ' Tibet ', 'a land');
    markWord(session, 'tibet');
    markWord(session, 'ecole', undefined, builtIn('fr'));
    markWord(session, 'TIBET', 'un pays', builtIn('fr'));
    expect(wordsOf(session)).toEqual([
      ['otter', undefined, undefined],
      ['Tibet', 'a land', undefined],
      ['école', undefined, 'fr'],
      ['TIBET', 'un pays', 'fr'],
    ]);
    expect(dropWord(session, 'Otter')).toBe('otter is out of your word book.');
    expect(dropWord(session, 'Otter')).toBe('"Otter" is not in your word book.');
  });

  test('refuses what tiles cannot show or scramble', () => {
    const { session } = home();
    expect(markWord(session, 'zzz')).toBe('zzz cannot be scrambled, so it cannot be practised.');
    expect(() => markWord(session, '4x4')).toThrow('A word must be made of letters, not "4x4".');
    expect(bookOf(session)).toEqual([]);
  });

  test('says when a change could not be saved', () => {
    const session = withBook({ word: 'otter' });
    put(join(session.player.folder, 'recent'), '');
    expect(() => markWord(session, 'maple')).toThrow('Cannot save');
    expect(() => dropWord(session, 'otter')).toThrow('Cannot save');
  });

  test("follows a list's corrections and meanings, and keeps the later card of two spellings", () => {
    const first = listOf('oter', 'mapel', 'tulip=a flower', 'yak');
    const list = first.ids[0];
    const session = withBook(
      met('oter', undefined, { list, clue: 'old' }),
      met('mapel', undefined, { list }),
      met('maple', '2026-07-01', { list }),
      met('tulip', undefined, { list, clue: 'old' }),
      met('yak', undefined, { list, clue: 'an ox' }),
      met('emu', undefined, { list: 'deleted' }),
    );
    const corrections = [
      { from: 'oter', to: 'otter' },
      { from: 'mapel', to: 'maple' },
    ];
    session.data.lists.add(
      withEntries(first, entries('otter=an animal', 'maple', 'tulip=a flower', 'yak'), corrections),
    );
    expect(
      bookOf(session).map(({ word, clue, formerly, due }) => [word, clue, formerly, due]),
    ).toEqual([
      ['otter', 'an animal', 'oter', '2026-06-15'],
      ['maple', undefined, undefined, '2026-07-01'],
      ['tulip', 'a flower', undefined, '2026-06-15'],
      ['yak', 'an ox', undefined, '2026-06-15'],
      ['emu', undefined, undefined, '2026-06-15'],
    ]);
    expect(queueFor(session, {})[0]).toMatchObject({
      word: 'otter',
      formerly: 'oter',
      language: 'en',
    });
  });
});
