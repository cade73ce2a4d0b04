import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Results } from '../../source/storage/results-file.ts';
import { Computer } from '../support/computer.tsx';
import { contentsOf, filesIn, scratchFile, scratchFolder } from '../support/scratch.ts';

const exportOf = async (computer: Computer, extra = '') => {
  const path = join(scratchFolder(), 'export.json');
  await computer.run(`export ${path} ${extra}`);
  return path;
};

async function computerWith(day: string, list = 'otter') {
  const computer = new Computer();
  computer.clock.setDate(`${day}T12:00`);
  await computer.run(`list add week ${scratchFile(list)}`);
  await computer.run('scramble --list week --player Ada', '/allow trecap', '0');
  await computer.run('precaution --player Bo', 'trip', 'exit');
  await computer.run('precaution --player Bo --with Ada', 'trip', 'exit');
  return computer;
}

test('everything arrives, and importing twice changes nothing', async () => {
  const [there, here] = [await computerWith('2026-06-15'), new Computer()];
  const path = await exportOf(there);
  expect((await here.run(`import ${path}`)).out).toBe(
    'Added 2 players, 2 rounds, 1 match, 1 list and 1 house word.\n',
  );
  for (const args of ['stats --all --json', 'stats --all --csv', 'list report week --csv']) {
    expect((await here.run(args)).out).toBe((await there.run(args)).out);
  }
  expect(here.player('Ada').records.book()).toEqual(there.player('Ada').records.book());
  const before = contentsOf(here.folder);
  expect((await here.run(`import ${path}`)).out).toContain('0 players, 0 rounds, 0 lists');
  expect(contentsOf(here.folder)).toEqual(before);
});

test("two computers' histories join in order of date, with no round lost or doubled", async () => {
  const [early, late] = [await computerWith('2026-06-10'), await computerWith('2026-06-12')];
  await late.run(`import ${await exportOf(early)}`);
  await early.run(`import ${await exportOf(late)}`);
  for (const computer of [early, late]) {
    expect(computer.rounds('Ada').map(({ day }) => day)).toEqual(['2026-06-10', '2026-06-12']);
    expect(await computer.json('stats --json --player Bo')).toMatchObject({
      games: { precaution: { rounds: 2 } },
      matches: { played: 2, won: 2 },
    });
    expect(new Results(join(computer.folder, 'everyone-scramble.txt')).rounds).toBe(2);
    expect((await computer.run('list')).out).toMatch(/^week +1 word\n$/);
  }
});

test('another list of the same name comes in beside it, once', async () => {
  const [there, here] = [
    await computerWith('2026-06-15', 'maple'),
    await computerWith('2026-06-15'),
  ];
  const path = await exportOf(there);
  for (const _ of [1, 2]) await here.run(`import ${path}`);
  expect((await here.run('list')).out).toMatch(/^week +1 word\nweek \(2\) +1 word\n$/);
});

test('--player exports one player, who is still known after a change of name', async () => {
  const [there, here] = [await computerWith('2026-06-15'), new Computer()];
  await here.run(`import ${await exportOf(there, '--player ada')}`);
  here.player('Ada').update('name', () => 'Ada L');
  await there.run('dabble --player Ada', '0');
  await here.run(`import ${await exportOf(there, '--player ada')}`);
  expect((await here.json('stats --all --json')).players).toMatchObject([
    { player: 'Ada L', games: { dabble: { rounds: 1 } } },
  ]);
});

test.each([
  ['cut short', (text: string) => text.slice(0, -40), 'is damaged'],
  [
    'wrong in its last list',
    (text: string) => text.replace('"houseWords":["', '"houseWords":["../'),
    'is damaged',
  ],
  ['newer', (text: string) => text.replace(/"version":\d+/, '"version":99'), 'newer wordtui'],
  ['something else', () => 'otter', 'not a wordtui export'],
])('a file that is %s changes nothing', async (_, damage, cause) => {
  const text = readFileSync(await exportOf(await computerWith('2026-06-15')), 'utf8');
  const here = new Computer();
  expect(await here.run(`import ${scratchFile(damage(text))}`)).toMatchObject({
    status: 2,
    error: expect.stringContaining(cause),
  });
  expect(filesIn(here.folder)).toEqual([]);
});

test('an export writes over an earlier one, but over nothing else', async () => {
  const computer = await computerWith('2026-06-15');
  const [earlier, essay] = [await exportOf(computer), scratchFile('my essay')];
  const statuses = [
    (await computer.run(`export ${earlier}`)).status,
    (await computer.run(`export ${essay}`)).status,
  ];
  expect([statuses, readFileSync(essay, 'utf8')]).toEqual([[0, 2], 'my essay']);
});

test('an import that is killed between its renames leaves the whole history', async () => {
  const computer = await computerWith('2026-06-15');
  const { folder } = computer.player('Bo');
  renameSync(join(folder, 'history'), join(folder, 'history-merged'));
  rmSync(join(folder, 'summary.json'));
  await computer.run('precaution --player Bo', 'exit');
  await computer.run(`import ${await exportOf(await computerWith('2026-06-16'))}`);
  expect(computer.rounds('Bo')).toHaveLength(3);
});
