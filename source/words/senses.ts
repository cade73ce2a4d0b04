import { memoize } from 'es-toolkit/function';
import { type BaseForm, baseForms, type IrregularBase } from './base-forms.ts';
import type { Define, Sense } from './definition.ts';
import { tidyGloss, wordsOf } from './gloss.ts';
import { isOffensive } from './offensive.ts';
import type { OwnEntry } from './own-glosses.ts';
import type { IndexEntry, Synset } from './synset.ts';

export type SenseSources = {
  own: (word: string) => OwnEntry[];
  indexEntries: (lemma: string) => IndexEntry[];
  synset: (entry: IndexEntry, lemma: string) => Synset;
  irregularBase: IrregularBase;
  isBlocked: (word: string) => boolean;
};

/** A sense that is ranked before its text is read: "break" has 75, and few are wanted. */
type Candidate = { base: string; partOfSpeech: string; weight: number; text: string | IndexEntry };

const maxSenses = 5;

/** Tag counts cover all of a word's forms, so any one inflection earns only a share of them. */
const inflectionShare = 0.25;

/** Each further sense of a part of speech counts for less, so that the first few are varied. */
const repeatShare = 0.5;

const byProduct =
  /^(the )?(quantity (contained in|that can be held)|as much as an? )|^([\w-]+ ){0,4}(wood|flesh|fur|pelt) of /;

export function createDefine(sources: SenseSources): Define {
  return (word, { offensive = false } = {}) => {
    if (!/^[a-z]+$/.test(word) || (!offensive && sources.isBlocked(word))) return [];
    const main: Sense[] = [];
    const marginal: Sense[] = [];
    const written: Sense[] = [];
    for (const { base, partOfSpeech, text } of rankedCandidates(word, sources)) {
      const isOwn = typeof text === 'string';
      const synset = isOwn ? undefined : sources.synset(text, base);
      // Capitals mark a name or an abbreviation.
      if (synset && synset.spelling !== base) continue;
      const sense = { partOfSpeech, gloss: isOwn ? text : tidyGloss(synset?.text ?? ''), base };

      if (!offensive && isOffensive(sense, synset, sources.isBlocked)) continue;
      if ([...main, ...marginal].some(({ gloss }) => gloss === sense.gloss)) continue;
      if (isOwn) written.push(sense);
      else if (written.some((own) => saysTheSame(own, sense))) continue;

      (synset && isMarginal(synset) ? marginal : main).push(sense);
      if (main.length === maxSenses) break;
    }
    return [...main, ...marginal].slice(0, maxSenses);
  };
}

/** Senses that WordNet tends to put first and people think of last: an oak is a tree before a wood. */
function isMarginal({ text, labels }: Synset): boolean {
  return labels.includes('archaic') || byProduct.test(text);
}

function rankedCandidates(word: string, sources: SenseSources): Candidate[] {
  const allSensesOf = memoize((base: string) => candidatesOf(base, sources));
  const sensesOf = (form: { base: string; partOfSpeech: string }) =>
    allSensesOf(form.base).filter((sense) => sense.partOfSpeech === form.partOfSpeech);

  const own = sources.own(word);
  const direct = allSensesOf(word);
  const pinned = own.flatMap((entry) =>
    'base' in entry
      ? sensesOf(entry).slice(0, 1)
      : direct.filter((sense) => sense.text === entry.gloss),
  );
  const forms = [
    ...own.filter((entry) => 'base' in entry),
    ...baseForms(word, sources.irregularBase).filter((form) => isPlausible(form, own, direct)),
  ];
  const inflected = forms
    .flatMap(sensesOf)
    .map((sense) => ({ ...sense, weight: sense.weight * inflectionShare }));

  const ranked = [...pinned, ...[...direct, ...inflected].sort(heaviestFirst)];
  if (ranked.length > 0) return ranked;
  // English turns nouns into verbs faster than dictionaries follow: "bookmarked", "helicoptering".
  return forms.flatMap((form) => allSensesOf(form.base)).sort(heaviestFirst);
}

function heaviestFirst(a: Candidate, b: Candidate): number {
  return b.weight - a.weight;
}

/** Rules out what only looks like an inflection: "his" of "hi", "owner" of "own". */
function isPlausible(form: BaseForm, own: OwnEntry[], direct: Candidate[]): boolean {
  if (form.base.length <= 2 && own.length > 0) return false;
  return (
    form.partOfSpeech !== 'adjective' ||
    !direct.some((sense) => sense.partOfSpeech !== 'adjective' && sense.weight > 1)
  );
}

/** The senses that a word has in its own right, heaviest first. */
function candidatesOf(base: string, sources: SenseSources): Candidate[] {
  const fromWordNet = sources
    .indexEntries(base)
    .map((entry) => ({ base, partOfSpeech: entry.partOfSpeech, weight: weigh(entry), text: entry }))
    .sort(heaviestFirst);
  const heaviest = fromWordNet[0]?.weight ?? 1;
  const own = sources
    .own(base)
    .filter((entry) => 'gloss' in entry)
    .map(({ partOfSpeech, gloss }) => ({ base, partOfSpeech, weight: heaviest + 1, text: gloss }));
  return [...own, ...fromWordNet];
}

function weigh({ tagCount, number, partOfSpeech }: IndexEntry): number {
  // Shown a bare word, people think of a thing before an action.
  const bias = partOfSpeech === 'noun' ? 1 : partOfSpeech === 'verb' ? 0.5 : 0.9;
  return (tagCount + 1) * bias * repeatShare ** (number - 1);
}

/** Whether one of our glosses has most likely said this already. */
function saysTheSame(own: Sense, other: Sense): boolean {
  if (own.base !== other.base || own.partOfSpeech !== other.partOfSpeech) return false;
  const stems = (gloss: string) =>
    new Set(wordsOf(gloss).flatMap((word) => (word.length > 3 ? [word.slice(0, 4)] : [])));
  const ours = stems(own.gloss);
  return [...stems(other.gloss)].filter((stem) => ours.has(stem)).length >= 2;
}
