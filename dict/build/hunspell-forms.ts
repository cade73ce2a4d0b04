import { readFileSync } from 'node:fs';
import { readEditLines } from './files.ts';

/** A word, the word that a dictionary would list it under, and the flag that made it from that. */
export type Form = { word: string; base: string; flag?: string };

export type Grammar = {
  /** The npm package of its Hunspell files. */
  dictionary: string;
  /** Whether a flag makes forms of a word, or new words such as "-ción". Others are left out. */
  inflects: RegExp;
  derives?: RegExp;
};

type Affix = { isPrefix: boolean; strip: string; add: string; next: string[]; fits: RegExp };

/** Every form that a Hunspell dictionary spells in small letters alone, with its base. */
export function hunspellForms(
  language: string,
  { dictionary, inflects, derives }: Grammar,
): Form[] {
  const read = (ending: string) =>
    readFileSync(new URL(`index.${ending}`, import.meta.resolve(dictionary)), 'utf8').split('\n');
  const rules = read('aff');
  const flagsIn = (text = '') =>
    rules.includes('FLAG long') ? (text.match(/../g) ?? []) : [...text];
  const flagOf = (name: string) => rules.find((line) => line.startsWith(`${name} `))?.split(' ')[1];
  const [needsAffix, forbidden] = [flagOf('NEEDAFFIX'), flagOf('FORBIDDENWORD')];

  const affixes = new Map<string, Affix[]>();
  for (const [kind, flag = '', strip, added = '', condition] of rules.map((line) =>
    line.split(/\s+/),
  )) {
    if ((kind !== 'SFX' && kind !== 'PFX') || !condition) continue;
    const [add = '', next] = added.split('/');
    const isPrefix = kind === 'PFX';
    const fits = new RegExp(isPrefix ? `^${condition}` : `${condition}$`);
    const affix = {
      isPrefix,
      strip: strip?.replace('0', '') ?? '',
      add: add.replace('0', ''),
      next: flagsIn(next),
      fits,
    };
    affixes.set(flag, [...(affixes.get(flag) ?? []), affix]);
  }

  const applied = (word: string, flag: string) =>
    (affixes.get(flag) ?? []).flatMap((affix) => {
      const { isPrefix, strip, add, fits } = affix;
      const made = isPrefix
        ? add + word.slice(strip.length)
        : word.slice(0, word.length - strip.length) + add;
      return fits.test(word) && (isPrefix || word.endsWith(strip)) ? { ...affix, word: made } : [];
    });
  const formsOf = (base: string, flags: readonly string[], word = base): Form[] => [
    ...(flags.some((flag) => flag === needsAffix) ? [] : [{ word, base }]),
    ...flags
      .filter((flag) => inflects.test(flag))
      .flatMap((flag) =>
        applied(word, flag).flatMap((made) =>
          formsOf(base, made.next, made.word).map((form) => ({ ...form, flag })),
        ),
      ),
  ];
  return [...read('dic'), ...readEditLines(`${language}/added.txt`)].flatMap((line) => {
    const [stem = '', given] = line.split(/\s/)[0]?.split('/') ?? [];
    const flags = flagsIn(given);
    if (!/^\p{Ll}+$/u.test(stem) || flags.some((flag) => flag === forbidden)) return [];
    const derived = flags
      .filter((flag) => derives?.test(flag))
      .flatMap((flag) => applied(stem, flag));
    const all = [
      formsOf(stem, flags),
      ...derived.map(({ word, isPrefix, next }) => formsOf(word, isPrefix ? flags : next)),
    ];
    return all.flat().filter(({ word }) => /^\p{Ll}+$/u.test(word));
  });
}
