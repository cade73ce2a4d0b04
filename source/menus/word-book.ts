import { markWord } from '../session/mark-word.ts';
import { startPractice } from '../session/series.ts';
import type { Session } from '../session/session.ts';
import { toned } from '../text/blocks.ts';
import { quote } from '../text/printable.ts';
import { lettersOf } from '../words/lists/entry.ts';
import { roundView, type WordsView } from './view.ts';

export function wordBook(session: Session): WordsView {
  const { records } = session.player;
  const noteOf = (due: string | null) =>
    due === null
      ? toned('good', 'known')
      : due <= session.today
        ? toned('warn', 'due')
        : toned('muted', due);
  const remove = (typed: string) => {
    const word = lettersOf(typed);
    if (!records.book().some((entry) => entry.word === word))
      return `${quote(typed)} is not in your word book.`;
    return records.unlearn(word)
      ? `${word} is out of your word book.`
      : `${word} could not be removed.`;
  };
  const add = (word: string) =>
    word.trim() === '' ? 'Type a word to add it.' : markWord(session, word);
  return {
    kind: 'words',
    title: 'Word book',
    entries: () =>
      records.book().map(({ word, spelling = word, meaning, due }) => ({
        word: spelling,
        meaning,
        note: noteOf(due),
      })),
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
