import { dueWords } from '../progress/word-book.ts';
import type { Session } from '../session/session.ts';
import { type Block, gap, text, toned, wordSpan } from '../text/blocks.ts';
import { plural } from '../text/format.ts';

export function wordBook({ player, today }: Session): Block[] {
  const book = player.records.book();
  if (book.length === 0) {
    return [
      text(
        'Your word book is empty. Scramble words that you miss, and words that you mark in a review, come here to be practised.',
      ),
    ];
  }
  const rows = book
    .toReversed()
    .map(({ word, meaning, due }) => [
      wordSpan(word),
      due === null
        ? toned('good', 'known')
        : due <= today
          ? toned('warn', 'due')
          : toned('muted', due),
      meaning,
    ]);
  const count = `${plural(book.length, 'word')}, ${dueWords(book, today).length} due for practice.`;
  return [text(toned('strong', count)), gap, { kind: 'table', rows }];
}
