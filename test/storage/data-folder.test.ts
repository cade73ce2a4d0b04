import { existsSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { FinishedRound } from '../../source/engine/record.ts';
import { DataFolder } from '../../source/storage/data-folder.ts';
import { Notices } from '../../source/storage/notices.ts';
import { removeLeftovers } from '../../source/storage/sweep-temp-files.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { put, textOf } from '../support/stored-json.ts';
import { finishedRound } from '../support/stored-rounds.ts';

const open = (path = join(scratchFolder(), 'data')) => new DataFolder(path, new Notices());
const names = (data: DataFolder) => data.players().map(({ name }) => name);

function stored(data: DataFolder, name: string, ...rounds: Partial<FinishedRound>[]) {
  const player = data.player(name);
  player.store();
  for (const round of rounds) {
    player.records.finish({ round: finishedRound(round), tallies: [] });
    player.records.refresh();
  }
  return player;
}

describe('a player', () => {
  test('is not written until there is something to keep', () => {
    const data = open();
    const { profile, isStored } = data.player(' Ada ');
    expect([profile, isStored]).toEqual([{ name: 'Ada', settings: {}, seen: [] }, false]);
    expect([data.lastPlayer(), names(data), existsSync(data.path)]).toEqual([undefined, [], false]);
  });

  test('is found again in any case, and is nobody else', () => {
    const data = open();
    stored(data, 'Ada');
    expect([data.player('ADA').name, data.player('Bob').name]).toEqual(['Ada', 'Bob']);
  });

  test('who played last is remembered, without rewriting it each time', () => {
    const data = open();
    const file = join(data.path, 'wordtui.json');
    for (const name of ['Ada', 'Bob']) data.remember(data.player(name));
    expect(open(data.path).lastPlayer()?.name).toBe('Bob');
    utimesSync(file, 1, 1);
    data.remember(data.player('Bob'));
    expect(statSync(file).mtimeMs).toBe(1000);
  });

  test('keeps their folder under a new name, and the old name is free', () => {
    const data = open();
    const ada = stored(data, 'Ada');
    data.rename(ada, 'Bob');
    expect(data.player('Bob').folder).toBe(ada.folder);
    expect(data.player('Ada')).toMatchObject({ name: 'Ada', isStored: false });
  });

  test("can change the case of their name, but cannot take another's", () => {
    const data = open();
    const [ada] = [stored(data, 'Ada'), stored(data, 'Bob')];
    data.rename(ada, 'ADA');
    expect(() => data.rename(ada, 'bob')).toThrow('already a player called Bob');
    expect(names(data)).toEqual(['ADA', 'Bob']);
  });

  test('is deleted alone, even twice', () => {
    const data = open();
    const [ada] = [stored(data, 'Ada'), stored(data, 'Bob')];
    expect([data.delete(ada), data.delete(ada), names(data)]).toEqual([true, true, ['Bob']]);
  });

  test('loses no change that another window made, nor any to a damaged file', () => {
    const data = open();
    const [one, other] = [stored(data, 'Ada'), data.player('Ada')];
    one.update('seen', (seen) => [...seen, 'Dabble']);
    other.update('seen', (seen) => [...seen, 'Scramble']);
    put(join(one.folder, 'profile.json'), '');
    expect(data.player('Ada').profile.seen).toEqual(['Dabble', 'Scramble']);
  });

  test('keeps a change for this run where it cannot be saved', () => {
    const data = open(scratchFile(''));
    const ada = data.player('Ada');
    ada.update('settings', () => ({ theme: 'dark' }));
    expect(ada.profile).toEqual({ name: 'Ada', settings: { theme: 'dark' }, seen: [] });
    expect(data.notices.all).toEqual([expect.stringContaining('Cannot save')]);
  });

  test.each([
    [[{ player: 'Ada' }, { id: 'later', player: 'Ada L' }], 'Ada L'],
    [[{}], 'ada'],
  ])('whose profile is lost is known by the rounds %j as %s', (rounds, name) => {
    const data = open();
    const ada = stored(data, 'Ada', ...rounds);
    data.remember(ada);
    for (const file of ['profile.json', 'profile.json.bak']) rmSync(join(ada.folder, file));
    expect(data.lastPlayer()?.profile).toEqual({ name, settings: {}, seen: [] });
    expect(names(data)).toEqual([name]);
  });

  test('needs a profile or a history, even one that cannot be read', () => {
    const data = open();
    put(join(data.path, 'players', 'stray', 'notes.txt'), '');
    put(join(data.path, 'players', 'mary-ann-1x2y', 'history', '000001.json'), '');
    expect(names(data)).toEqual(['mary-ann']);
  });
});

describe('the all-players tally', () => {
  const fresh = (counts: string) => `${counts}wordtui tally, version 2\n`;

  test("starts from the sum of the players' results in that game", () => {
    const data = open();
    stored(data, 'Ada', {}, { id: 'other', game: 'dabble' });
    stored(data, 'Bob', {}, { id: 'other', outcome: 'lost' });
    const path = data.tallyFile('scramble') ?? '';
    expect([basename(path), textOf(path)]).toEqual(['everyone-scramble.txt', fresh('3\n2\n1\n')]);
  });

  test.each([1, 2])('of version %i is left as it is', (version) => {
    const data = open();
    const text = `5\n1\n4\nwordtui tally, version ${version}\n`;
    const path = put(join(data.path, 'everyone-scramble.txt'), text);
    expect([data.tallyFile('scramble'), textOf(path)]).toEqual([path, text]);
  });

  test.each(['', '5\n1\n4\n', fresh('5\n1\n1\n'), '5\n1\n4\nno wordtui tally, version 2'])(
    'that holds %j is set aside, and starts again',
    (text) => {
      const data = open();
      const path = put(join(data.path, 'everyone-scramble.txt'), text);
      data.tallyFile('scramble');
      expect([textOf(path), textOf(`${path}.damaged-1`)]).toEqual([fresh('0\n0\n0\n'), text]);
    },
  );

  test.each([3, 10])('of version %i is not used', (version) => {
    const data = open();
    put(join(data.path, 'everyone-scramble.txt'), `wordtui tally, version ${version}\n`);
    expect(data.tallyFile('scramble')).toBeUndefined();
    expect(data.notices.all).toEqual([expect.stringContaining('newer wordtui')]);
  });
});

describe('leftovers', () => {
  function survives(name: string, isOld = true): boolean {
    const data = open();
    const pending = (id: string) => ({ version: 2, round: finishedRound({ id }), tallies: [] });
    for (const folder of ['ada', 'bob']) {
      const profile = { version: 2, name: folder, settings: {}, seen: [] };
      put(join(data.path, 'players', folder, 'profile.json'), profile);
    }
    for (const id of ['owed', 'other']) {
      put(join(data.path, 'players', 'ada', 'finished', `${id}.json`), pending(id));
    }
    const path = put(join(data.path, name), '');
    if (isOld) utimesSync(path, 1, 1);
    removeLeftovers(data);
    expect(readdirSync(join(data.path, 'players'))).toEqual(['ada', 'bob']);
    return existsSync(path);
  }

  test.each([
    'wordtui.json.tmp-12ab',
    'everyone-scramble.txt.tmp-12',
    'players/ada/history/000001.json.tmp-12ab',
    '.everyone-scramble.txt.round-1',
  ])('%s is removed, but only once it is old', (name) => {
    expect([survives(name, false), survives(name)]).toEqual([true, false]);
  });

  test.each([
    '.everyone-scramble.txt.owed',
    '.everyone-scramble.txt.round.mine',
    'my.everyone-scramble.txt.round',
    'my-wordtui.json.tmp-12',
    'wordtui.json.tmp-12.mine',
    'everyone-scramble.txt',
  ])('%s stays', (name) => {
    expect(survives(name)).toBe(true);
  });
});
