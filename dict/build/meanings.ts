// The tables that source/words/table-grammar.ts reads. Fields are separated by tabs.
//
// meanings.tsv  The tiles of a common word; a base; the word's accents; a part of speech; a gloss.
//               Only a headword's row has the gloss. Others have a part of speech where it is not
//               their base's first.
// stems.tsv     For every other word, which is a stem and an ending: the stem's tiles; a base; the
//               number of a set of endings; the stem, if it has accents; a part of speech as above.
// endings.tsv   That number; then each ending, as it is spelled. A stem that takes none has no row.

import { groupBy, sortBy, uniq } from 'es-toolkit/array';
import { accentsOf } from '../../source/words/accents.ts';
import { writeWithPlaces } from './files.ts';
import { type Entry, type Glossary, partsOfSpeech } from './glossary.ts';
import type { Reading } from './readings.ts';

type Words = {
  /** The readings of every word that may be shown, likeliest first. */
  ranked: readonly Reading[];
  common: ReadonlySet<string>;
  glossary: Glossary;
  fold: (text: string) => string;
};

export function writeMeanings(language: string, { ranked, common, glossary, fold }: Words): void {
  const partOf = (sense: Entry) =>
    glossary.sensesOf(sense.word)[0] === sense ? '' : partsOfSpeech[sense.mark];
  const rowOf = ({ word, sense }: Pick<Reading, 'word' | 'sense'>) => {
    const rest = word === sense.word ? [partsOfSpeech[sense.mark], sense.gloss] : [partOf(sense)];
    return [fold(word), sense.word, accentsOf(word, fold), ...rest];
  };
  const isCommon = ({ word }: Reading) => common.has(fold(word));
  const listed = ranked.filter(isCommon);
  // A base that cannot be played, such as "se lever", still needs a row for its gloss.
  const hasRow = new Set(listed.flatMap(({ word, sense }) => (word === sense.word ? sense : [])));
  const unplayed = uniq(ranked.map(({ sense }) => sense))
    .filter((sense) => !hasRow.has(sense))
    .map((sense) => ({ word: sense.word, sense }));
  writeRows(`${language}/meanings.tsv`, [...listed, ...unplayed].map(rowOf));

  const senses = Object.values(
    groupBy(ranked, ({ sense }) => `${sense.word}|${sense.mark}`),
  ).filter((readings) => !readings.every(isCommon));
  const stems = senses.flatMap((readings) => stemsOf(readings, isCommon));
  const uses = Object.entries(groupBy(stems, ({ endings }) => `=${endings}`));
  // The most used sets get the shortest numbers.
  const numbers = new Map(
    sortBy(uses, [([, users]) => -users.length]).map(([set], index) => [set.slice(1), index]),
  );
  writeRows(
    `${language}/stems.tsv`,
    sortBy(stems, [({ isReflexive }) => Number(!isReflexive)]).map(({ stem, sense, endings }) => [
      fold(stem),
      sense.word,
      numbers.get(endings),
      stem === fold(stem) ? '' : stem,
      partOf(sense),
    ]),
  );
  writeRows(
    `${language}/endings.tsv`,
    [...numbers].flatMap(([endings, number]) => (endings ? [[number, endings]] : [])),
  );
}

/** The forms of one sense, grouped by how they begin. Forms that are all common need no group. */
function stemsOf(readings: readonly Reading[], isCommon: (reading: Reading) => boolean) {
  const { sense } = readings[0] as Reading;
  // Without the ending of its headword, and the pronoun of a reflexive one.
  const root = sense.word.replace(/^s(e |['’])|([aeií]r(se)?|re|[aeo])$/g, '');
  const length = Math.max(root.length, 1);
  const groups = groupBy(readings, ({ word }) => `=${word.slice(0, length)}`);
  return Object.entries(groups).flatMap(([stem, group]) => {
    if (group.every(isCommon)) return [];
    // With the common forms left in, most verbs share a set.
    const endings = uniq(group.map(({ word }) => word.slice(length))).sort();
    const isReflexive = group.some((reading) => reading.isReflexive);
    return { stem: stem.slice(1), sense, endings: endings.join('\t'), isReflexive };
  });
}

/** In the order of their first fields, and otherwise as given. */
function writeRows(file: string, rows: unknown[][]): void {
  const lines = sortBy(rows, [([key]) => String(key)]).map((row) => row.join('\t').trimEnd());
  writeWithPlaces(file, `${uniq(lines).join('\n')}\n`);
}
