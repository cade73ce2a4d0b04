import { startPractice } from '../session/series.ts';
import type { Session } from '../session/session.ts';
import { bookOf, dropWord, markWord } from '../session/word-book.ts';
import { toned } from '../text/blocks.ts';
import { roundView, type WordsView } from './view.ts';

export function wordBook(session: Session): WordsView {
  const noteOf = (due: string | null) =>
    due === null
      ? toned('good', 'known')
      : due <= session.today
        ? toned('warn', 'due')
        : toned('muted', due);
  const remove = (word: string) => dropWord(session, word);
  const add = (word: string) =>
    word.trim() === '' ? 'Type a word to add it.' : markWord(session, word);
  return {
    kind: 'words',
    title: 'Word book',
    entries: () =>
      bookOf(session).map(({ word, clue, due }) => ({ word, meaning: clue, note: noteOf(due) })),
    whenEmpty:
      'Your word book is empty. Add a word here, mark one in a review, or miss one in Scramble, and it comes here to be practised.',
    actions: [
      { key: 'Enter', command: '/add', does: 'add', takes: 'typed', run: add },
      { key: 'Del', command: '/remove', does: 'remove', takes: 'selected', run: remove },
      {
        key: 'Space',
        command: '/practise',
        does: 'practise',
        run: () => roundView(startPractice(session)),
      },
    ],
  };
}
