import type { Board } from '../engine/board.ts';
import type { Round } from '../engine/round.ts';
import { type Block, text } from '../text/blocks.ts';
import { formatClock, plural } from '../text/format.ts';
import { withoutLetters } from '../words/letters.ts';

/** Letters are spelt out too, because a screen reader would say them as one word. */
export function describeRack({ rack, board: { points, spent = '' } }: Round): string {
  if (!points) return `Letters: ${rack} (${[...rack.toUpperCase()].join(' ')})`;
  const tiles = [...withoutLetters(rack, spent)].map(
    (tile) => `${tile.toUpperCase()}=${points[tile]}`,
  );
  return `Tiles: ${tiles.join(' ')}`;
}

export function describeBody({ body }: Board): Block[] {
  switch (body.kind) {
    case 'grid':
      return [
        text(`${plural(body.words.length, 'word')} found:`),
        { kind: 'words', words: body.words },
      ];
    case 'guesses':
      return body.guesses.map(({ word, mask }) => {
        const right = [...mask].flatMap((letter, place) =>
          letter === '_' ? [] : `${letter.toUpperCase()} is letter ${place + 1}`,
        );
        return text(`From ${word}: ${right.join(', ') || 'no letter is in place'}.`);
      });
    case 'slots': {
      const placed = body.slots.flatMap(({ word, score }) => (word ? [`${word} ${score}`] : []));
      return [text(`So far: ${placed.join(', ') || 'no words'}. Total: ${body.total}.`)];
    }
  }
}

export function describeAids({ aids }: Board): string[] {
  if (!aids) return [];
  const counts = Object.entries(aids.wordsLeft).map(
    ([letter, left]) => `${letter.toUpperCase()} ${left}`,
  );
  return [`Words left: ${counts.join(', ')}. Rank: ${aids.rank}.`];
}

export function promptOf({ board, secondsLeft }: Round): string {
  return `${secondsLeft === undefined ? '' : `[${formatClock(secondsLeft)}] `}${board.prompt}:`;
}
