import type { ListEntry } from '../entry.ts';
import { listMarker } from './markup.ts';
import type { Row } from './shapes.ts';

type Found = Row & ListEntry;

const titleWord =
  /\b(spellings?|lists?|words|week|vocab\w*|unit|lesson|homework|name|date|note|test)\b/i;
const isCapital = (text = '') => /^\P{L}*\p{Lu}/u.test(text);
const isMarked = ({ line }: Row) => listMarker.test(line.text);

/** A title has a capital, and is unlike most of `sample` in two ways; or in three, if it has a meaning. */
export function titleTest(sample: readonly Found[]): (found: Found) => 'yes' | 'perhaps' | 'no' {
  const isUsual = (trait: (found: Found) => boolean) =>
    2 * sample.filter(trait).length > sample.length;
  const cuts = sample.flatMap(({ cut }) => cut ?? []).sort();
  const usualCut = cuts[cuts.length >> 1];
  const traits: ((found: Found) => boolean)[] = [
    ({ word }) => isCapital(word),
    ({ word }) => word.includes(' ') || word === word.toUpperCase(),
    ({ word }) => titleWord.test(word) || / .*[.!]$/.test(word),
    ({ meaning }) => !meaning,
    ({ meaning }) => isCapital(meaning),
    ({ line }) => line.isApart || line.number === sample[0]?.line.number,
    (found) => !isMarked(found),
    ({ cut }) => Boolean(cut) && cut !== usualCut,
  ];
  const unusual = traits.filter((trait) => !isUsual(trait));
  const [areMarked, areBare] = [isUsual(isMarked), isUsual(({ meaning }) => !meaning)];
  return (found) => {
    const { word, meaning = '', cut } = found;
    const isOneOfThem = cut === 'several' || (areMarked && isMarked(found) && (areBare || meaning));
    const isAmongThem =
      meaning && cut === usualCut && found.line.number > (sample[0]?.line.number ?? 0);
    if (!/^\P{L}*\p{Lu}|\.$/u.test(word) || isOneOfThem) return 'no';
    if (isAmongThem && !titleWord.test(`${word} ${meaning}`) && !/\d/.test(meaning)) return 'no';
    if (unusual.filter((trait) => trait(found)).length <= (/[^_. ]/.test(meaning) ? 2 : 1))
      return 'no';
    return areBare && !areMarked && /^\S*\p{Ll}\S*$/u.test(word) ? 'perhaps' : 'yes';
  };
}
