import { memoize } from 'es-toolkit/function';
import { english } from '../../words/language.ts';
import { idOfText } from '../ids.ts';
import type { KeptList } from '../kept-list.ts';
import { dictTable } from '../package-files.ts';
import { builtIn, languages } from './dictionaries.ts';

const prefix = 'course-';

export const isCourse = ({ key }: { key?: string }) => Boolean(key?.startsWith(prefix));

/** Each language has one. An entry that is corrected names its former spellings, and so keeps its results. */
const courseIn = memoize((language: string): KeptList => {
  const lines = dictTable(`${language}/course.tsv`).all();
  const corrections: KeptList['corrections'] = [];
  const entries = lines.map((line) => {
    const [word = '', meaning, sentence, translation, ...former] = line.split('\t');
    for (const from of former) corrections.push({ from, to: word });
    return `${word}\t${meaning}\t${sentence}${translation ? ` (${translation})` : ''}`;
  });
  const [key, words] = [prefix + language, entries.join('\n')];
  const name = `${language === english ? 'Spelling' : builtIn(language).facts.name} course`;
  const fingerprint = idOfText(key + words.length);
  const fixed = { edits: [], isSent: true, settledAt: 1 };
  return { ...fixed, key, ids: [key], name, words, fingerprint, language, corrections };
});

export const courses = () => languages().map(courseIn);

export const courseWithKey = (key = '') => {
  const language = languages().find((one) => prefix + one === key);
  return language ? courseIn(language) : undefined;
};
