import { range } from 'es-toolkit/math';
import { describe, expect, test } from 'vitest';
import { courses } from '../../source/storage/built-in/courses.ts';
import { entriesOf, type KeptList } from '../../source/storage/kept-list.ts';
import { askerAmong } from '../../source/study/asking.ts';
import { startSitting, toMeet } from '../../source/study/start.ts';
import { bookOf, dropWord, findCard, markWord, note } from '../../source/study/word-book.ts';
import { lessonIn, type Request } from '../../source/study/words.ts';
import { entries, home, play } from '../support/home.ts';

test.each([
  [0, 0],
  [20, 0],
  [25, 5],
  [30, 10],
])('with %i of 30 words met, a lesson is the twenty from word %i', (met, from) => {
  const words = range(30).map((place) => {
    const word = { word: `${place}`, language: 'en' };
    return place < met ? { ...word, card: word } : word;
  });
  expect(lessonIn(words)).toEqual(words.slice(from, from + 20));
});

describe('a course', () => {
  const list = courses().find(({ language }) => language === 'es') as KeptList;
  const words = entriesOf(list).map(({ word }) => word);
  const request: Request = { kind: 'practice', list };

  function having(met: number) {
    const { session } = home();
    const cards = words.slice(0, met).map((word) => ({ word, language: 'es', list: list.key }));
    if (met > 0) note(session, 'keep', cards);
    return session;
  }

  test('shows its next word while practice has room for a new one', () => {
    expect(toMeet(having(2), request)).toMatchObject({ word: words[2], place: 3 });
    expect(toMeet(having(5), request)).toBeUndefined();
  });

  test('shows no word before a test, in reverse, or while its practice is unfinished', () => {
    const session = having(2);
    const own = { ...list, key: 'own' };
    for (const way of [{ kind: 'test' }, { isReversed: true }, { list: own }] as const)
      expect(toMeet(session, { ...request, ...way })).toBeUndefined();
    play(startSitting(session, request)).leave();
    expect(toMeet(session, request)).toBeUndefined();
  });

  test.each<[Partial<Request>, number]>([
    [{}, 2],
    [{ kind: 'test' }, 20],
  ])('with two words met is asked, for %j, in its first %i words', (way, count) => {
    const { sitting } = startSitting(having(2), { ...request, ...way }).setup;
    expect(sitting?.words.map(({ word }) => word)).toEqual(words.slice(0, count));
  });
});

describe('a word is readied', () => {
  function readied(given: string[], language: string, kind = 'test', isReversed = false) {
    const words = entries(...given).map((entry) => ({ ...entry, language }));
    return words.map(askerAmong(words, kind, isReversed));
  }

  test('with its twins in play, and otherwise with its synonyms and keys', () => {
    const given = ['sí=yes', 'si=if', 'vale=fine, yes (Spain)'];
    expect(readied(given, 'es')).toMatchObject([
      { twins: undefined, synonyms: ['vale'], keys: 'áéíñóúü' },
      { synonyms: undefined, keys: 'áéíñóúü' },
      { synonyms: ['sí'] },
    ]);
    expect(readied(given, 'es', 'play')[0]).toEqual({
      word: 'sí',
      meaning: 'yes',
      language: 'es',
      twins: ['si'],
    });
  });

  test.each([
    [['Bär/Bär(in)', 'Café'], 'de', ['äöüß', 'äöüßé']],
    [['noël', 'fête', 'chat'], 'fr', ['àâçéèëîôû', 'àâçéèêîôû', 'àâçéèëîôû']],
    [['chat'], 'fr', [undefined]],
  ])('among %j in %s with the keys %j', (given, language, keys) => {
    expect(readied(given, language).map((word) => word.keys)).toEqual(keys);
  });

  test('in reverse with no keys for the accents that are only shown', () => {
    expect(readied(['sí=yes'], 'es', 'practice', true)[0]?.keys).toBeUndefined();
  });
});

describe('the word book', () => {
  test("finds a word by its name, or else in the player's language first", () => {
    const { session } = home({ asked: { language: 'fr' } });
    const cards = ['en', 'fr'].map((language) => ({ word: 'pain', language }));
    note(session, 'keep', cards);
    const found = ['Pain', ' PAIN (english) ', 'chat'].map((one) => findCard(session, one));
    expect(found.map((card) => card?.language)).toEqual(['fr', 'en', undefined]);
    expect(range(3).map(() => dropWord(session, 'pain'))).toEqual([
      'pain (French) is out of your word book.',
      'pain is out of your word book.',
      '"pain" is not in your word book.',
    ]);
  });

  test('takes an English word for its translation, unless it is given a meaning', () => {
    const { session } = home({ asked: { language: 'es' } });
    markWord(session, 'dog');
    markWord(session, 'dog', 'a borrowed word');
    markWord(session, 'red');
    expect(bookOf(session).map(({ word }) => word)).toEqual(['el perro', 'dog', 'red']);
  });

  test.each([
    ['was set', { settledAt: 1 }, false, 'fr'],
    ['was only guessed', {}, false, 'en'],
    ['was set, for a word that was in the book before', { settledAt: 1 }, true, 'en'],
  ])("follows a list's language that %s, or not", (_, settled, isShared, language) => {
    const { session, keep, data } = home();
    const list = keep('Week', 'pain');
    const card = { word: 'pain', language: 'en' };
    if (isShared) note(session, 'keep', [card]);
    note(session, 'keep', [{ ...card, list: list.key }]);
    data.lists.update(list, (now) => ({ ...now, language: 'fr', ...settled }));
    expect(bookOf(session)).toMatchObject([{ word: 'pain', language }]);
  });
});
