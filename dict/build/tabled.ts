import { groupBy, sortBy, uniq, uniqBy } from 'es-toolkit/array';
import { clamp } from 'es-toolkit/math';
import { builtIn } from '../../source/storage/built-in/dictionaries.ts';
import { accentsOf } from '../../source/words/accents.ts';
import { leastFamiliarity } from '../../source/words/lexicon.ts';
import { familiarScore } from './familiarity.ts';
import { readEditLines, readPackageFile, writeDictFile, writeSorted } from './files.ts';
import { type Form, hunspellForms } from './hunspell-forms.ts';
import type { Recipe } from './recipes.ts';
import { buildMarathons, buildSources } from './sources.ts';

/** The least frequency of a common plural or feminine, and of a common conjugation. */
const [leastForm, leastConjugation] = [2.5, 3];

/** The least frequency of a source. */
const leastShown = 3;

/** A word this short must be in the word-game list too, or have a gloss. */
const longestChecked = 4;

const partsOfSpeech: Record<string, string> = {
  n: 'noun',
  v: 'verb',
  a: 'adjective',
  r: 'adverb',
  p: 'preposition',
  c: 'conjunction',
  o: 'pronoun',
  d: 'determiner',
  i: 'interjection',
};

/** Every file of a language whose meanings are a table of glosses, except its daily pools. */
export function buildTabled(language: string, recipe: Recipe): void {
  const { fold, facts } = builtIn(language);
  const { letters } = facts;
  const fieldsIn = (name: string, separator: string) =>
    new Map(
      readEditLines(`${language}/${name}`)
        .map((line) => line.split(separator))
        .map(([word = '', ...rest]) => [word, rest]),
    );
  const [glosses, frequencies] = [fieldsIn('glosses.txt', '|'), fieldsIn('frequencies.tsv', '\t')];
  const zipf = (word: string) => Number(frequencies.get(word)?.[0] ?? 0);
  const markOf = (word: string) => glosses.get(word)?.[0] ?? '';
  const isGlossed = (word: string) => markOf(word) in partsOfSpeech;
  const headOf = (word: string) => (markOf(word).startsWith('=') ? markOf(word).slice(1) : word);

  const listed = new Set<string>(
    JSON.parse(readPackageFile(`${recipe.wordList}/index.json`)).map(fold),
  );
  const shape = new RegExp(`^[a-z${letters}]{2,}$`);
  const spelled = hunspellForms(language, recipe).filter(
    ({ word }) =>
      shape.test(fold(word)) &&
      (word.length > longestChecked || listed.has(fold(word)) || isGlossed(headOf(word))),
  );

  // Hunspell makes "vida" from "vid". A line of its own overrules that, for the word and its plural.
  const isBase = new Set(spelled.map(({ base }) => base));
  const isOwn = (word: string) => headOf(word) !== word || (isGlossed(word) && !isBase.has(word));
  const forms = spelled.map((form): Form => {
    const base = [form.word, form.word.replace(/e?s$/, ''), form.word.replace(/[sx]$/, '')].find(
      isOwn,
    );
    const isPlural = base && /^[na]$/.test(markOf(headOf(base)));
    return base && (base === form.word || isPlural) ? { word: form.word, base } : form;
  });

  const naughty: string[] = JSON.parse(readPackageFile(`naughty-words/${language}.json`));
  const isOffensive = new Set([
    ...naughty.map((word) => word.toLowerCase()).filter((word) => !isGlossed(headOf(word))),
    ...[...glosses.keys()].filter((word) => markOf(word) === 'O'),
  ]);
  const isConjugated = ({ word, base, flag = '' }: Form) =>
    word !== base && recipe.conjugates.test(flag);
  const isKnown = (form: Form) =>
    isGlossed(headOf(form.base)) &&
    !['X', 'O'].includes(markOf(form.word)) &&
    (form.word === form.base ||
      zipf(form.word) >= (isConjugated(form) ? leastConjugation : leastForm));
  const known = forms.filter(isKnown);
  const knownKeys = new Set(known.map(({ word }) => fold(word)));
  // An everyday word stays, even if it is spelled like a form of an offensive one.
  const blocked = new Set([
    ...[...isOffensive].map(fold).filter((key) => shape.test(key) && !knownKeys.has(key)),
    ...[...isOffensive].filter((word) => shape.test(word) && markOf(word) === 'O'),
    ...forms.flatMap(({ word, base }) =>
      isOffensive.has(base) && !knownKeys.has(fold(word)) ? fold(word) : [],
    ),
  ]);

  const isCommon = new Set(known.map(({ word }) => word));
  const kept = uniq(forms.map(({ word }) => word)).filter(
    (word) => fold(word).length <= recipe.longest || isCommon.has(word),
  );
  const likeliestFirst = sortBy(
    kept.map((word) => ({ word })),
    [({ word }) => -Number(isCommon.has(word)), ({ word }) => -zipf(word), 'word'],
  );
  const spellings = new Map(
    uniqBy(likeliestFirst, ({ word }) => fold(word)).map(({ word }) => [fold(word), word]),
  );
  const common = [...knownKeys].filter((key) => !blocked.has(key));
  const familiarity = new Map(
    common.map((key) => [key, Math.max(leastFamiliarity, zipf(spellings.get(key) ?? ''))]),
  );

  const byKey = groupBy(known, ({ word }) => `=${fold(word)}`);
  const meanings = common.sort().flatMap((key) => {
    const ranked = sortBy(byKey[`=${key}`] ?? [], [
      ({ word }) => Number(word !== spellings.get(key)),
      ({ word, base }) => Number(word !== headOf(base)),
      ({ word, base }) => Number(headOf(word) !== headOf(base)),
      (form) => Number(isConjugated(form)),
      ({ base }) => -zipf(headOf(base)),
    ]);
    return uniq(ranked.map(({ base }) => headOf(base))).map((base) => {
      const [part = '', gloss] = glosses.get(base) ?? [];
      return [key, base, ...(fold(base) === key ? [partsOfSpeech[part], gloss] : [])].join('\t');
    });
  });

  const answers = common.filter((key) => glosses.get(spellings.get(key) ?? '')?.[2] === 'A');
  // Base forms alone would give too few sources, so a well-known form of an answer will do.
  const isAnswer = new Set(answers.map((key) => spellings.get(key)));
  const showpieces = known
    .filter((form) => isAnswer.has(headOf(form.base)) && zipf(form.word) >= leastShown)
    .flatMap(({ word }) =>
      spellings.get(fold(word)) === word && !blocked.has(fold(word)) ? fold(word) : [],
    );
  const ofLength = (shortest: number, longest: number, least: number) =>
    answers.filter(
      (key) =>
        key.length >= shortest && key.length <= longest && (familiarity.get(key) ?? 0) >= least,
    );
  const lists = {
    accepted: [...spellings.keys()],
    blocked,
    common,
    familiar: common.filter((key) => (familiarity.get(key) ?? 0) >= familiarScore),
    easy: ofLength(4, 5, 3.3),
    normal: ofLength(6, 7, 0),
    hard: ofLength(8, 10, 0),
    sources: buildSources(showpieces, new Set(common)),
    marathon: buildMarathons(showpieces, familiarity),
    familiarity: [...familiarity].flatMap(([key, score]) =>
      score > leastFamiliarity ? `${key} ${score.toFixed(1)}` : [],
    ),
  };
  for (const [name, words] of Object.entries(lists)) writeSorted(`${language}/${name}.txt`, words);
  const accents = [...spellings].flatMap(([key, word]) =>
    key === word ? [] : `${key}\t${accentsOf(word, fold)}`,
  );
  writeSorted(`${language}/accents.tsv`, accents);
  writeDictFile(`${language}/meanings.tsv`, `${meanings.join('\n')}\n`);
  writeDictFile(
    `${language}/tiles.tsv`,
    tilesFor(`abcdefghijklmnopqrstuvwxyz${letters}`, common.join('')),
  );
  console.log(
    language,
    Object.entries(lists)
      .map(([name, words]) => `${name} ${[...words].length}`)
      .join(', '),
  );
}

const bagSize = 138;

/** The points of a letter that is at least this share of all letters. English has about the same. */
const pointsByShare = [
  [0.04, 3],
  [0.028, 6],
  [0.018, 9],
  [0.008, 12],
  [0.004, 15],
  [0.002, 24],
  [0, 30],
] as const;

/** A letter that is rarer than this, such as a Spanish W, has no tile. */
const leastShare = 0.001;

function tilesFor(alphabet: string, text: string): string {
  const rows = [...alphabet].map((letter) => {
    const share = (text.split(letter).length - 1) / text.length;
    const count = share < leastShare ? 0 : clamp(Math.round(bagSize * share), 1, bagSize);
    return `${letter}\t${count}\t${pointsByShare.find(([least]) => share >= least)?.[1]}\n`;
  });
  return rows.join('');
}
