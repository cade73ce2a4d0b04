import type { Slots } from '../../engine/board.ts';
import type { Result } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import type { TileRow } from '../../text/blocks.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { lengths, totalOf } from './tiles.ts';

/** What the classic and Tabletop rules have in common. */
export function sharedRules(lexicon: Lexicon): Pick<Rules, 'greet' | 'status' | 'score' | 'react'> {
  return {
    greet: (name) => `Good luck, ${name}! 0 gives up.`,
    status: (played) => (played.length === lengths.length ? 'won' : 'playing'),
    score: (played) => totalOf(played, lexicon),
    react(played) {
      const word = played.at(-1) ?? '';
      return {
        tone: 'good',
        text: `${lexicon.spell(word)} scores ${totalOf([word], lexicon)} points`,
        spoken: `${totalOf([word], lexicon)} points, ${totalOf(played, lexicon)} in all.`,
        detail: lexicon.meaning(word) ?? 'No definition.',
      };
    },
  };
}

export function slotsOf(
  played: readonly string[],
  wanted: readonly number[],
  lexicon: Lexicon,
): Slots {
  const slots = lengths.map((length) => {
    const word = played.find((candidate) => candidate.length === length);
    return word
      ? {
          length,
          word,
          spelling: lexicon.spell(word),
          score: totalOf([word], lexicon),
          open: false,
        }
      : { length, open: wanted.includes(length) };
  });
  return { kind: 'slots', slots, total: totalOf(played, lexicon) };
}

export function bannerOf(score: number, outcome: Result['outcome']): TileRow {
  return { word: String(score), marks: outcome === 'won' ? '+++' : '' };
}
