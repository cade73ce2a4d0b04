import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Computer, keys } from '../support/computer.tsx';
import { listsOn } from '../support/exchange.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

/** A window that shows what More offers for a list of two words. */
async function onMore() {
  const computer = new Computer();
  await computer.run(['list', 'add', 'week', scratchFile('otter\nmaple')]);
  const app = await computer.open('--player Ada');
  await app.choose('Words');
  await app.choose('week', 4);
  return { computer, app };
}

test('after an edit, the menu counts the new words and the sheet has them', async () => {
  const { app } = await onMore();
  await app.choose('Edit');
  await app.press('-', 'heron\r', 'newt\r');
  expect(await app.press(keys.escape)).toContain('3 words');
  const path = join(scratchFolder(), 'week.html');
  await app.choose('Sheet');
  await app.press('\x15', `${path}\r`);
  expect(new Set(readFileSync(path, 'utf8').match(/otter|maple|heron|newt/g))).toEqual(
    new Set(['maple', 'heron', 'newt']),
  );
});

test.each([
  ['Edit', 'heron\r'],
  ['Rename', 'other\r'],
  ['Sheet', '\r'],
])('%s does not bring back a list that another window has deleted', async (choice, typed) => {
  const { computer, app } = await onMore();
  await app.choose(choice);
  await computer.run('list remove week');
  expect(await app.press(typed)).toContain('The list week has been deleted.');
  expect(listsOn(computer)).toEqual({});
});

test('a change to a word that another window has removed is refused', async () => {
  const { computer, app } = await onMore();
  await app.choose('Edit');
  await app.press(keys.right);
  await computer.run('', 'Words', 'More', 'Edit', '/remove otter');
  expect(await app.press('s\r')).toContain('"otter" is not in the list.');
  expect(listsOn(computer)).toEqual({ week: 'maple' });
});
