import { existsSync } from 'node:fs';
import { sortBy, uniq, uniqBy } from 'es-toolkit/array';
import { clamp } from 'es-toolkit/math';
import { builtIn, shortLength } from '../../source/storage/built-in/dictionaries.ts';
import { dictPath } from '../../source/storage/package-files.ts';
import { accentsOf } from '../../source/words/accents.ts';
import { leastFamiliarity } from '../../source/words/lexicon.ts';
import { familiarScore } from './familiarity.ts';
import { readEditLines, readPackageFile, writeDictFile, writeSorted } from './files.ts';
import { Glossary } from './glossary.ts';
import { hunspellForms } from './hunspell-forms.ts';
import { writeMeanings } from './meanings.ts';
import { type Reading, readingsOf } from './readings.ts';
import type { Recipe } from './recipes.ts';
import { buildMarathons, buildSources } from './sources.ts';

/** The least frequency of a common plural or feminine, and of a common conjugation. */
const [leastForm, leastConjugation] = [2.5, 3];

/** The least frequency of a source. */
const leastShown = 3;

/** A word this short must be in the word-game list too, or have a gloss. */
const longestChecked = 4;

/** Every file of a language whose meanings are a table of glosses, except its daily pools. */
export function buildTabled(language: string, recipe: Recipe): void {
  const { fold, facts } = builtIn(language);
  const { letters } = facts;
  const glossary = new Glossary(language, recipe.pronoun);
  const frequencies = new Map(
    readEditLines(`${language}/frequencies.tsv`)
      .map((line) => line.split('\t'))
      .map(([word, score]) => [word, Number(score)]),
  );
  const zipf = (word: string) => frequencies.get(word) ?? 0;
  const isGlossed = (word: string) =>
    [word, ...glossary.headsOf(word)].some((one) => glossary.sensesOf(one).length > 0);

  const listed = new Set<string>(
    JSON.parse(readPackageFile(`${recipe.wordList}/index.json`)).map(fold),
  );
  const shape = new RegExp(`^[a-z${letters}]{2,}$`);
  const forms = hunspellForms(language, recipe).filter(
    ({ word }) =>
      shape.test(fold(word)) &&
      (word.length > longestChecked || listed.has(fold(word)) || isGlossed(word)),
  );

  const naughty: string[] = JSON.parse(readPackageFile(`naughty-words/${language}.json`));
  const labelled = glossary.all().flatMap(({ word, mark }) => (mark === 'O' ? word : []));
  const isOffensive = new Set([
    ...naughty.map((word) => word.toLowerCase()).filter((word) => !isGlossed(word)),
    ...labelled,
  ]);
  const readings = readingsOf(forms, glossary, recipe).filter(
    ({ word }) => !glossary.isMarked(word, 'O'),
  );
  const isKnown = ({ word, isListed, isConjugated }: Reading) =>
    !glossary.isMarked(word, 'X') &&
    (isListed || zipf(word) >= (isConjugated ? leastConjugation : leastForm));
  const known = readings.filter(isKnown);
  const knownKeys = new Set(known.map(({ word }) => fold(word)));
  // An everyday word and its plural stay, even if spelled like a form of an offensive one.
  const isInnocent = new Set([
    ...knownKeys,
    ...readings.flatMap(({ word, isConjugated }) => (isConjugated ? [] : fold(word))),
  ]);
  const blocked = new Set([
    ...[...isOffensive].map(fold).filter((key) => shape.test(key) && !knownKeys.has(key)),
    ...labelled.filter((word) => shape.test(word)),
    ...forms.flatMap(({ word, base }) =>
      (isOffensive.has(base) || isOffensive.has(word.replace(/s$/, ''))) &&
      !isInnocent.has(fold(word))
        ? fold(word)
        : [],
    ),
  ]);

  const hasPronoun = new Set(
    forms.flatMap(({ word, flag = '' }) => (recipe.attaches?.test(flag) ? word : [])),
  );
  const isCommon = new Set(known.map(({ word }) => word));
  // A long word must be in use. Blocking one does not make it illegal.
  const kept = uniq(forms.map(({ word }) => word)).filter(
    (word) =>
      fold(word).length <= recipe.longest ||
      isCommon.has(word) ||
      ((hasPronoun.has(word) || blocked.has(fold(word))) && zipf(word) > 0),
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

  const isShown = (word: string) => spellings.get(fold(word)) === word && !blocked.has(fold(word));
  const ranked = sortBy(
    readings.filter(({ word }) => spellings.has(fold(word)) && !blocked.has(fold(word))),
    [
      ({ word }) => Number(!isShown(word)),
      (reading) => Number(!isKnown(reading)),
      ({ word, sense }) => Number(word !== sense.word),
      ({ isListed }) => Number(!isListed),
      ({ isConjugated }) => Number(isConjugated),
      (reading) =>
        Number(!reading.isReflexive || Boolean(recipe.isLikelierObject?.(reading, zipf))),
      ({ sense }) => -zipf(sense.word),
    ],
  );
  writeMeanings(language, { ranked, glossary, fold, common: new Set(common) });

  const isAnswer = (word: string) => isShown(word) && glossary.sensesOf(word)[0]?.isAnswer;
  const answers = common.filter((key) => isAnswer(spellings.get(key) ?? ''));
  // Base forms alone would give too few sources, so a well-known form of an answer will do.
  const showpieces = uniq(
    known
      .filter(({ word, isConjugated }) => !(isConjugated && hasPronoun.has(word)))
      .filter(({ word, sense }) => isAnswer(sense.word) && zipf(word) >= leastShown)
      .flatMap(({ word }) => (isShown(word) ? fold(word) : [])),
  );
  const ofLength = (shortest: number, longest: number, least: number) =>
    answers.filter(
      (key) =>
        key.length >= shortest && key.length <= longest && (familiarity.get(key) ?? 0) >= least,
    );
  const lists = {
    accepted: [...spellings.keys()],
    'short-accepted': [...spellings.keys()].filter(({ length }) => length <= shortLength),
    blocked,
    common,
    'short-common': common.filter(({ length }) => length <= shortLength),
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
  // Saves, codes and daily racks are scored by these points, so they are written only once.
  if (!existsSync(dictPath(`${language}/tiles.tsv`))) {
    const tiles = tilesFor(`abcdefghijklmnopqrstuvwxyz${letters}`, common.join(''));
    writeDictFile(`${language}/tiles.tsv`, tiles);
  }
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
