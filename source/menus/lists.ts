import { homedir } from 'node:os';
import { addList, editList, playList } from '../session/lists.ts';
import type { Session } from '../session/session.ts';
import { entriesOf, type KeptList } from '../storage/kept-list.ts';
import { renamed } from '../storage/names.ts';
import { readWordFile } from '../storage/word-file.ts';
import { type Block, heading, text, toned } from '../text/blocks.ts';
import { listed, plural } from '../text/format.ts';
import { InputError } from '../text/input-error.ts';
import { printable, quote } from '../text/printable.ts';
import { findSpelled, type ListEntry } from '../words/lists/entry.ts';
import { readList, whyNoWords } from '../words/lists/read-list.ts';
import { reportPage } from './list-report.ts';
import {
  choice,
  confirm,
  type MenuRow,
  type MenuView,
  type PageView,
  type QuestionView,
  question,
  roundView,
  type Step,
  type View,
  type WordsView,
} from './view.ts';

const wordsPreviewed = 100;

export const sizeOf = ({ words }: KeptList) => plural(words.match(/.+/g)?.length ?? 0, 'word');

export function myLists(session: Session): MenuView {
  const rowFor = (list: KeptList): MenuRow => ({
    label: list.name,
    choices: [
      choice('Play', `${sizeOf(list)}, in order, from where you stopped.`, () =>
        roundView(playList(session, list, false)),
      ),
      choice('Shuffle', `${sizeOf(list)}, in a random order.`, () =>
        roundView(playList(session, list, true)),
      ),
      choice('Report', 'Who missed what.', () => reportPage(session, list)),
      choice('Edit', 'Add, change and remove words.', () => editor(session, list)),
      choice('Rename', 'Its results stay with it.', () => rename(session, list)),
      choice('Delete', 'Asks you to confirm.', () => confirmDelete(session, list)),
    ],
  });
  return {
    kind: 'menu',
    title: 'My lists',
    banner: 'lists',
    intro: 'Your own words, for everyone at this computer',
    rows: () => [
      {
        label: 'New list',
        choices: [
          choice('Type or paste', 'A word a line, with its meaning if you like.', () =>
            askListName(session, typedList),
          ),
          choice('From a file', 'A text file, a spreadsheet saved as CSV, or flash cards.', () =>
            askListName(session, fileList),
          ),
        ],
      },
      ...session.data.lists.all().map(rowFor),
    ],
  };
}

function askListName(
  session: Session,
  next: (session: Session, name: string) => View,
): QuestionView {
  return question('Lists', 'A name for the list', (text) =>
    next(session, session.data.lists.checkFree(text)),
  );
}

function typedList(session: Session, name: string): QuestionView {
  const answer = (text: string) => {
    const { entries, notes } = readList(text.split('\n'));
    if (entries.length === 0) throw new InputError(whyNoWords(name, text.split('\n')));
    return preview(session, name, entries, notes);
  };
  return {
    ...question(
      'Lists',
      `The words of ${name}`,
      answer,
      'A word a line, such as: otter - a river animal',
    ),
    takesLines: true,
  };
}

function fileList(session: Session, name: string): QuestionView {
  return question('Lists', "The file's path", (text) => {
    // A file dropped on a terminal arrives quoted, or with its spaces escaped.
    const path = text
      .trim()
      .replace(/^(['"])(.*)\1$/, '$2')
      .replaceAll('\\ ', ' ')
      .replace(/^~(?=\/)/, homedir());
    const notes: string[] = [];
    return preview(
      session,
      name,
      readWordFile(path, (note) => notes.push(note)),
      notes,
    );
  });
}

/** How a list was read: how many words, anything in doubt, and the first of them. */
export function describeEntries(
  entries: readonly ListEntry[],
  notes: readonly string[],
  most: number,
): Block[] {
  const meanings = entries.filter(({ meaning }) => meaning).length;
  const more = entries.length - most;
  return [
    text(
      toned('strong', `${plural(entries.length, 'word')}, ${meanings || 'none'} with a meaning.`),
    ),
    ...notes.map((note) => text(toned('warn', printable(note)))),
    heading('The words'),
    {
      kind: 'table',
      rows: entries
        .slice(0, most)
        .map(({ word, meaning = '' }) => [toned('accent', word), meaning]),
    },
    ...(more > 0 ? [text(toned('muted', `And ${more} more.`))] : []),
  ];
}

function preview(session: Session, name: string, entries: ListEntry[], notes: string[]): PageView {
  const run = (): Step => {
    addList(session, name, entries);
    return 'back';
  };
  return {
    kind: 'page',
    title: name,
    banner: { word: 'check' },
    blocks: describeEntries(entries, notes, wordsPreviewed),
    actions: [{ key: 'Enter', command: '/keep', does: 'keep this list', run }],
  };
}

const example = 'otter - a river animal';

function editor(session: Session, list: KeptList): WordsView {
  const entries = () => entriesOf(session.data.lists.find(list.key) ?? list);
  const read = (typed: string) => {
    const { entries: found } = readList([typed]);
    if (found.length > 0) return found;
    throw new InputError(`Type a word, or a word and its meaning: ${example}`);
  };
  const entryFor = (typed: string) => {
    const entry = findSpelled(entries(), typed);
    if (entry) return entry;
    throw new InputError(`${quote(typed)} is not in the list.`);
  };
  const add = (typed: string) => {
    const added = read(typed);
    editList(session, list, (before) => [...before, ...added]);
    return `${listed(added.map(({ word }) => word))}: in the list.`;
  };
  const change = (typed: string): QuestionView => {
    const { word, meaning } = entryFor(typed);
    const answer = (line: string): Step => {
      const [changed = { word }] = read(line);
      // On a screen the meaning is there to be deleted, but a listener would have to type it again.
      const inPlace = (entry: ListEntry) => (entry.word === word ? { meaning, ...changed } : entry);
      editList(session, list, (before) => before.map(inPlace), [{ from: word, to: changed.word }]);
      return 'back';
    };
    const asked = question(
      list.name,
      `Change ${word} to`,
      answer,
      'It keeps its place and its results.',
    );
    return { ...asked, initial: meaning ? `${word} - ${meaning}` : word };
  };
  const remove = (typed: string) => {
    const { word } = entryFor(typed);
    editList(session, list, (before) => before.filter((entry) => entry.word !== word));
    return `${word} is out of the list.`;
  };
  return {
    kind: 'words',
    title: list.name,
    isOrdered: true,
    entries,
    whenEmpty: `This list is empty. Type a word, or a word and its meaning: ${example}`,
    actions: [
      { key: 'Enter', command: '/add', does: 'add', takes: 'typed', run: add },
      { key: '→', command: '/change', does: 'change', takes: 'selected', run: change },
      { key: 'Del', command: '/remove', does: 'remove', takes: 'selected', run: remove },
    ],
  };
}

function rename({ data }: Session, list: KeptList): QuestionView {
  return question('Lists', `A new name for ${list.name}`, (name) => {
    data.lists.write(list, (now) => renamed(now, data.lists.checkFree(name, list.key)));
    return 'back';
  });
}

function confirmDelete({ data }: Session, list: KeptList): QuestionView {
  const warning = `This deletes ${list.name} for everyone. The rounds played on it are kept.`;
  return confirm('Lists', 'delete', warning, () => {
    data.lists.remove(list);
    return 'back';
  });
}
