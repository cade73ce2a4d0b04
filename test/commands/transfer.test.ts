import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Store } from '../../source/storage/files/store.ts';
import { Computer } from '../support/computer.tsx';
import { carry, exportOf, listsOn, namesOn } from '../support/exchange.ts';
import { contentsOf, filesIn, scratchFile, scratchFolder } from '../support/scratch.ts';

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
  await carry(early, late, '--join');
  await carry(late, early);
  for (const computer of [early, late]) {
    expect(computer.rounds('Ada').map(({ day }) => day)).toEqual(['2026-06-10', '2026-06-12']);
    expect(await computer.json('stats --json --player Bo')).toMatchObject({
      games: { precaution: { rounds: 2 } },
      matches: { played: 2, won: 2 },
    });
    expect([namesOn(computer), computer.data.tally('scramble').rounds]).toEqual([['Ada', 'Bo'], 2]);
    expect((await computer.run('list report week --csv')).out).toContain('Ada,otter,2,');
  }
});

test('another list of the same name comes in beside it, once', async () => {
  const [there, here] = [
    await computerWith('2026-06-15', 'maple'),
    await computerWith('2026-06-15'),
  ];
  expect(await carry(there, here)).toContain(
    'Another list is called week, so both are kept: the new one is week (2).',
  );
  await carry(there, here);
  expect(listsOn(here)).toEqual({ week: 'otter', 'week (2)': 'maple' });
});

test('--player exports one player and their matches, and --list one list and nobody', async () => {
  const there = await computerWith('2026-06-15');
  await there.run(`list add other ${scratchFile('maple')}`);
  const [here, pupil] = [new Computer(), new Computer()];
  await here.run(`import ${await exportOf(there, '--player', 'ada')}`);
  expect([namesOn(here), here.data.matches.finished().length]).toEqual([['Ada'], 1]);
  await here.run(`import ${await exportOf(there, '--player', 'bo')}`);
  expect((await here.json('stats --json --player Bo')).matches).toEqual({ played: 1, won: 1 });
  const sent = await exportOf(there, '--list', 'week');
  expect(readFileSync(sent, 'utf8')).not.toMatch(/Ada|Bo|maple|trecap/);
  await pupil.run(`import ${sent}`);
  expect([namesOn(pupil), listsOn(pupil)]).toEqual([[], { week: 'otter' }]);
});

describe('a refused import changes nothing, not even for a sound file beside it', () => {
  const daily =
    '"purpose":{"kind":"daily","date":"2026-06-15","begunOn":"2026-06-15","part":0,"parts":0},';
  test.each<[string, string | RegExp, string]>([
    ['is damaged', /.{40}\n$/, ''],
    ['is damaged, at houseWords.0.word', '"word":"trecap"', '"word":"../"'],
    ['there is no game called "constructor"', '"game":"scramble"', '"game":"constructor"'],
    ['its score is impossible', '"score":1,', '"score":9007199254740991,'],
    ['it is no part of a daily set', '"outcome":"done"', `${daily}"outcome":"done"`],
    ['its id is too long', /"rounds":\[\{"id":"/, `"rounds":[{"id":"${'a'.repeat(300)}`],
    [
      'in a match, its id is too long',
      '"matches":[{"id":"',
      `"matches":[{"id":"${'a'.repeat(300)}`,
    ],
    ['its result does not fit its seats', '"winners":[0]', '"winners":[7]'],
    ['a name cannot be empty', '"name":"Bo"', '"name":""'],
    ['the list week holds "123"', '"words":"otter"', '"words":"123"'],
    ['newer wordtui', /"version":\d+/, '"version":99'],
    ['not a wordtui export', /[\s\S]+/, 'Run wordtui export.'],
  ])('%s', async (cause, from, to) => {
    const sound = await exportOf(await computerWith('2026-06-15'));
    const here = new Computer();
    const spoiled = scratchFile(readFileSync(sound, 'utf8').replace(from, to));
    expect(await here.run(`import ${sound} ${spoiled}`)).toMatchObject({
      status: 2,
      out: '',
      error: expect.stringContaining(cause),
    });
    expect(filesIn(here.folder)).toEqual([]);
  });
});

test('an import that fills the disk at any write leaves every file as it was', async () => {
  const [there, here] = [await computerWith('2026-06-15'), new Computer()];
  await carry(there, here);
  await there.run(`list add week ${scratchFile('otter\nmaple')} --replace`);
  there.data.rename(there.player('Bo'), 'Bob');
  await there.run('scramble --player Cy --with Ada', ...Array(10).fill('0'));
  for (const name of ['Ada', 'Cy'])
    await there.run(`precaution --player ${name}`, '/allow zzz', 'exit');
  const [path, before] = [await exportOf(there), contentsOf(here.folder)];
  const { replace } = Store.prototype;
  let room = 0;
  const spy = vi.spyOn(Store.prototype, 'replace').mockImplementation(function (
    this: Store<never>,
    fields,
  ) {
    if (room-- <= 0) throw Object.assign(new Error(), { code: 'ENOSPC' });
    replace.call(this, fields);
  });
  onTestFinished(() => spy.mockRestore());
  for (let writes = 0; writes < 6; writes++) {
    room = writes;
    expect(await here.run(`import ${path}`)).toEqual({
      status: 2,
      out: '',
      error: 'wordtui: Cannot save: the disk is full.\n',
    });
    expect(contentsOf(here.folder)).toEqual(before);
  }
});

test('an export writes over an empty file or an earlier export, and nothing else', async () => {
  const computer = await computerWith('2026-06-15');
  const notes = 'To do: run wordtui export on Friday.';
  const paths = [
    scratchFile(''),
    await exportOf(computer),
    scratchFile(notes),
    scratchFolder(),
    join(scratchFolder(), 'gone', 'a.json'),
  ];
  const statuses = [];
  for (const path of paths) statuses.push((await computer.run(`export ${path}`)).status);
  expect([statuses, readFileSync(paths[2] ?? '', 'utf8')]).toEqual([[0, 0, 2, 2, 2], notes]);
});
