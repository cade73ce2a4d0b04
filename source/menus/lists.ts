import { editList, playList } from '../session/lists.ts';
import type { Session } from '../session/session.ts';
import { entriesOf, type KeptList } from '../storage/kept-list.ts';
import { renamed } from '../storage/names.ts';
import { listed, plural } from '../text/format.ts';
import { InputError } from '../text/input-error.ts';
import { quote } from '../text/printable.ts';
import { findSpelled, type ListEntry } from '../words/entry.ts';
import { readList } from '../words/lists/read-list.ts';
import { reportPage } from './list-report.ts';
import { newListRow } from './new-list.ts';
import {
  choice,
  confirm,
  type MenuRow,
  type MenuView,
  type QuestionView,
  question,
  roundView,
  type Step,
  type WordsView,
} from './view.ts';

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
    rows: () => [newListRow(session), ...session.data.lists.all().map(rowFor)],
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
      if (changed.word !== word && entries().some((entry) => entry.word === changed.word))
        throw new InputError(`${changed.word} is in the list already.`);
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
