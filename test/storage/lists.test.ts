import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Notices } from '../../source/storage/files/notices.ts';
import { entriesOf, newList } from '../../source/storage/kept-list.ts';
import { Lists } from '../../source/storage/lists.ts';
import { withoutRepeats } from '../../source/words/entry.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { put } from '../support/stored-json.ts';

const listOf = (key: string, name: string) => ({
  ...newList(name, [{ word: 'otter' }]),
  key,
  ids: [key],
});

function keeping(names: Record<string, string>) {
  const lists = new Lists(join(scratchFolder(), 'lists'), new Notices());
  for (const [key, name] of Object.entries(names)) lists.add(listOf(key, name));
  return lists;
}

test('a spelling is kept once, in its first place, with all of its meanings', () => {
  const entries = withoutRepeats([
    { word: 'banco', meaning: 'bank' },
    { word: 'Essen', meaning: 'food' },
    { word: 'banco', meaning: 'bench' },
    { word: 'essen', meaning: 'to eat' },
    { word: 'banco' },
    { word: 'banco', meaning: 'bank' },
  ]);
  expect(entriesOf(newList('Week', entries))).toStrictEqual([
    { word: 'banco', meaning: 'bank; bench' },
    { word: 'Essen', meaning: 'food' },
    { word: 'essen', meaning: 'to eat' },
  ]);
});

test('a list that was edited by hand gives printable text', () => {
  const holding = (words: string) => entriesOf({ ...listOf('a', 'Week'), words });
  expect(holding('\n\notter\t\x1b[2J')).toEqual([{ word: 'otter', meaning: '\ufffd[2J' }]);
  expect(holding('')).toEqual([]);
});

test('lists come in order of name, whatever the case', () => {
  const lists = keeping({ a: 'birds', b: 'Cats', c: 'Ants' });
  put(join(lists.folder, 'torn.json'), '{');
  expect(lists.all().map(({ name }) => name)).toEqual(['Ants', 'birds', 'Cats']);
});

test('a list is found by its name or its key, until it is removed', () => {
  const lists = keeping({ a: 'Ants', b: 'Birds' });
  expect([lists.get(' BIRDS '), lists.get('b')]).toEqual(Array(2).fill(listOf('b', 'Birds')));
  lists.remove(lists.get('b'));
  expect(() => lists.get('Birds')).toThrow('There is no list called "Birds"');
});

test("a change starts from what is stored, and may not take another list's name", () => {
  const lists = keeping({ a: 'Ants', b: 'Birds' });
  const rename = (to: (name: string) => string) =>
    lists.update(listOf('b', 'Stale'), (list) => listOf('b', to(list.name)));
  expect(rename((name) => name.toUpperCase()).name).toBe('BIRDS');
  expect(() => rename(() => 'ants')).toThrow('There is already a list called Ants.');
  expect(lists.get('b').name).toBe('BIRDS');
});

test('a damaged list comes back from its copy', () => {
  const lists = keeping({ a: 'Ants' });
  put(join(lists.folder, 'a.json'), '{');
  expect(lists.all()).toEqual([listOf('a', 'Ants')]);
});

test('a list that cannot be saved is refused', () => {
  const lists = new Lists(join(scratchFile(''), 'lists'), new Notices());
  expect(() => lists.add(listOf('a', 'Ants'))).toThrow('Cannot save');
});
