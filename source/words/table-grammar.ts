import { sortBy, uniqBy } from 'es-toolkit/array';
import { memoize, once } from 'es-toolkit/function';
import { escapeRegExp } from 'es-toolkit/string';
import { accentsOf, withAccents } from './accents.ts';
import type { Grammar } from './language.ts';
import { isLetters } from './letters.ts';
import type { Lexicon } from './lexicon.ts';
import { maskOwnClue } from './own-clue.ts';
import type { SortedText } from './sorted-text.ts';
import { articleOf, firstForm, formsOf, plainLettersOf, withoutArticle } from './spelling.ts';

/** `dict/build/meanings.ts` describes the tables. */
export function tableGrammar(table: (file: string) => SortedText, lexicon: Lexicon): Grammar {
  const { fold } = lexicon;
  const foldLetter = memoize(fold);
  const rows = (name: string, key: string) => table(`${name}.tsv`).rows(key);
  const asStemAndEnding = (key: string, cut: number) =>
    rows('stems', key.slice(0, cut)).flatMap(([base = '', set = '', stem, part = '']) =>
      (rows('endings', set)[0] ?? [''])
        .map((ending) => (stem || key.slice(0, cut)) + ending)
        .flatMap((word) => (fold(word) === key ? [[base, accentsOf(word, fold), part]] : [])),
    );
  const senseOf = ([base = '', , part]: string[]) => {
    const own = rows('meanings', fold(base)).filter((row) => row[0] === base && row[3]);
    const [, , partOfSpeech = '', gloss = ''] = own.find((row) => !part || row[2] === part) ?? [];
    return { base, partOfSpeech, gloss };
  };
  // The course has phrases, and nouns with their articles.
  const course = () => table('course.tsv').all();
  const taught = once(() => course().map((line) => line.split('\t')));
  const phrases = once(() => {
    const forms = taught().flatMap(([word = '', gloss]) =>
      formsOf(word).map((form) => [plainLettersOf(form), gloss] as const),
    );
    return new Map(forms);
  });
  return {
    spell: memoize((word) => {
      const row = table('accents.tsv').startingWith(`${word}\t`);
      return row ? withAccents(word, row.slice(word.length + 1), foldLetter) : word;
    }),
    define(word) {
      const key = fold(word);
      const gloss = !isLetters(key) && phrases().get(plainLettersOf(word));
      if (gloss)
        return [
          { base: word, heading: word, partOfSpeech: articleOf(word) ? 'noun' : 'phrase', gloss },
        ];
      let all = rows('meanings', key);
      if (all.length === 0 && lexicon.has(key))
        all = [...key].flatMap((_, dropped) => asStemAndEnding(key, key.length - dropped));
      const exact = all.filter(([, accents = '']) => withAccents(key, accents, fold) === word);
      // Given with its accents, a word is that very word: "côte" is not "côté".
      const senses = (word !== key && exact.length > 0 ? exact : all).map(senseOf);
      const firstThree = uniqBy(senses, ({ base, gloss }) => base + gloss).slice(0, 3);
      return firstThree.map((sense) => ({ ...sense, heading: exact[0] && word }));
    },
    translate(english) {
      const sense = `(?:to )?${escapeRegExp(english.replace(/^to /, ''))}(?: \\(.*?\\))?`;
      const row = new RegExp(`^\\S+\\t(.+?)\\t.*\\t(.*; )?${sense}(?:;.*)?$`, 'gim');
      const found = [...table('meanings.tsv').bytes.toString().matchAll(row)]
        .map(([, word = '', earlier]) => ({ word, isLater: Boolean(earlier) }))
        .filter(({ word }) => !lexicon.isBlocked(fold(word)));
      const rarity = ({ word }: { word: string }) => -lexicon.familiarity(fold(word));
      const isSense = new RegExp(`(^|[;,] |\\((also|or) )${sense}($|[;,)])`, 'i');
      const inCourse = taught().flatMap(([word = '', gloss = '']) =>
        isSense.test(gloss) ? word : [],
      );
      const others = sortBy(found, ['isLater', rarity]).map(({ word }) => word);
      return uniqBy([...inCourse, ...others], (word) => withoutArticle(firstForm(word)));
    },
    clue: ({ base, gloss }, word) =>
      `${fold(base) === fold(word) ? '' : '(inflected) '}${maskOwnClue(gloss, word)}`,
  };
}
