import { range } from 'es-toolkit/math';
import type { Phrase } from '../../text/blocks.ts';
import { plural } from '../../text/format.ts';
import { capitals, sortLetters } from '../../words/letters.ts';
import type { Lexicon } from '../../words/lexicon.ts';

// Longest first within each kind, since a longer piece leaves fewer letters to place.
const suffixes =
  'ation tion sion ment ness able ible less ance ence ture ight ship ing ful ous ive ity ish ate age ure est ent ant ly er ed or al ic en le y'.split(
    ' ',
  );
const prefixes = 'under inter trans over dis mis pre pro con com sub out un re de ex in en'.split(
  ' ',
);
const pairs =
  /tch|str|spr|scr|qu|[cstpw]h|ck|ng|([a-z])\1|[bcfgp][lr]|[dt]r|s[ckmnptw]|ea|ou|ai|oa|[aeo]w|n[dkt]|mp/;

/** Advice from one round, the most valuable first. */
export function coach(answer: string, guesses: readonly string[], lexicon: Lexicon): Phrase[][] {
  const wasted = guesses.find((guess) => sortLetters(guess) !== sortLetters(answer));
  const known = (place: number, before: number) =>
    guesses.slice(0, before).some((guess) => guess[place] === answer[place]);
  const moved = guesses.flatMap((guess, turn) =>
    [...answer].flatMap((letter, place) =>
      known(place, turn) && guess[place] !== letter && !lexicon.anagrams(answer).includes(guess)
        ? `${capitals(letter)} was known to be letter ${place + 1}, but ${guess} moved it. Keep found letters where they are.`
        : [],
    ),
  );
  const tips = [
    `The way in: ${wayIn(answer, lexicon)}`,
    wasted && `${wasted} could not have been right: the answer uses every tile, once.`,
    moved[0],
  ];
  return tips.flatMap((tip) => (tip ? [[tip]] : []));
}

/** The piece of a word to look for first. */
export function wayIn(word: string, lexicon: Lexicon): string {
  const upper = capitals(word);
  const isFamiliar = (part: string) => part.length > 2 && lexicon.familiarWords(part).has(part);
  const leaves = (piece: string) => word.length - piece.length >= 3;
  const toPlace = (piece: string) => `only ${plural(word.length - piece.length, 'letter')}`;
  const suffix = suffixes.find((end) => word.endsWith(end) && leaves(end));
  const prefix = prefixes.find(
    (start) => word.startsWith(start) && leaves(start) && word.length > 5,
  );
  const joint = range(4, word.length - 3).find(
    (at) => isFamiliar(word.slice(0, at)) && isFamiliar(word.slice(at)),
  );
  const pair = pairs.exec(word)?.[0]?.toUpperCase();
  if (joint && (suffix?.length ?? 0) < 4)
    return `look for a short word first. This is ${upper.slice(0, joint)} and ${upper.slice(joint)}.`;
  if (suffix && suffix.length >= Math.max(prefix?.length ?? 0, pair ? 2 : 1)) {
    return `set aside the ending ${suffix.toUpperCase()}, and ${toPlace(suffix)} are left to place.`;
  }
  if (prefix)
    return `try the beginning ${prefix.toUpperCase()}, and ${toPlace(prefix)} are left to place.`;
  if (pair) return `${pair} often go together. Move them as one tile.`;
  return `try each letter first in turn, and say it aloud with the next. Here ${upper.slice(0, 2)} starts it.`;
}
