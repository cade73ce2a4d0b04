import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { FinishedRound } from '../../source/engine/record.ts';
import { DataFolder } from '../../source/storage/data-folder.ts';
import { withEntries } from '../../source/storage/lists.ts';
import { Notices } from '../../source/storage/notices.ts';
import { Results } from '../../source/storage/results-file.ts';
import { exportTo, importFrom } from '../../source/storage/transfer.ts';
import { entryOf } from '../../source/words/lists/entry.ts';
import { filesIn, scratchFile, scratchFolder } from '../support/scratch.ts';
import { put, textOf } from '../support/stored-json.ts';
import { finishedRound } from '../support/stored-rounds.ts';

const nothing = { players: 0, rounds: 0, matches: 0, lists: 0, houseWords: 0 };
const round = (id: string, changes: Partial<FinishedRound> = {}) =>
  finishedRound({ id, ...changes });

function computerWith(players: Record<string, FinishedRound[]> = {}) {
  const data = new DataFolder(scratchFolder(), new Notices());
  for (const [name, rounds] of Object.entries(players)) {
    const player = data.player(name);
    player.store();
    player.records.merge(rounds, []);
  }
  return data;
}

function exported(data: DataFolder, players = data.players()) {
  const path = join(scratchFolder(), 'export.json');
  return { path, count: exportTo(path, data, players) };
}

const carry = (from: DataFolder, to: DataFolder) => importFrom(exported(from).path, to, []);

const roundsOf = (data: DataFolder, name: string) =>
  [...data.player(name).records.newestFirst()].map(({ id }) => id);

/** Each entry is a word, and perhaps "=" and a meaning. */
function keep(data: DataFolder, key: string, name: string, ...lines: string[]) {
  const entries = lines
    .map((line) => line.split('='))
    .map(([word = '', meaning]) => entryOf(word, meaning));
  data.lists.write(key, () => withEntries({ key, name }, entries));
  return data;
}

function meet(data: DataFolder, id: string, names: string[], winners = [0]) {
  const seats = names.map((name) => ({
    name,
    folder: data.player(name).id,
    puzzles: [],
    elapsed: 0,
  }));
  const { startedAt, finishedAt } = finishedRound();
  const match = { id, game: 'scramble', seats, moves: [], seed: '', scores: [], winners };
  data.matches.finish({ ...match, startedAt, finishedAt });
}

test('everything comes across, and a second import adds nothing', () => {
  const from = keep(computerWith({ Ada: [round('a'), round('b')] }), 'k', 'Week', 'otter');
  from.player('Ada').update('settings', () => ({ level: 'hard' }));
  from.player('Ada').records.learn({ word: 'cat', meaning: 'a pet', kind: 'missed' }, '2026-06-15');
  from.houseWords.change(() => ['yeet']);
  const { path, count } = exported(from);
  const to = computerWith();
  const all = { players: 1, rounds: 2, matches: 0, lists: 1, houseWords: 1 };
  expect([count, importFrom(path, to, []), importFrom(path, to, [])]).toEqual([all, all, nothing]);
  expect(roundsOf(to, 'Ada')).toEqual(['b', 'a']);
  expect(textOf(exported(to).path)).toBe(textOf(path));
});

describe('an export', () => {
  test('holds only the chosen players, and the matches that one of them played', () => {
    const from = computerWith({ Ada: [], Bo: [], Cy: [], Di: [] });
    meet(from, 'theirs', ['Bo', 'Cy']);
    meet(from, 'hers', ['Bo', 'Ada']);
    const to = computerWith();
    importFrom(exported(from, [from.player('Ada'), from.player('Di')]).path, to, []);
    expect(to.players().map(({ name }) => name)).toEqual(['Ada', 'Di']);
    expect(to.matches.finished()).toEqual([
      from.matches.finished().find(({ id }) => id === 'hers'),
    ]);
  });

  test('writes over an empty file or an earlier export, and nothing else', () => {
    const data = computerWith();
    const path = scratchFile('');
    expect([exportTo(path, data, []), exportTo(path, data, [])]).toEqual([nothing, nothing]);
    const essay = `${'Notes. '.repeat(20)}Run wordtui export.`;
    expect(() => exportTo(put(path, essay), data, [])).toThrow('is not an earlier export');
    expect(textOf(path)).toBe(essay);
  });

  test('makes no folder', () => {
    const path = join(scratchFolder(), 'gone', 'export.json');
    expect(() => exportTo(path, computerWith(), [])).toThrow('Cannot save');
  });
});

describe('an import', () => {
  test.each<[string, (text: string) => string]>([
    ['is damaged', (text) => text.slice(0, -9)],
    ['is damaged', (text) => text.replace('"score":3', '"score":-3')],
    ['is not a wordtui export', () => `${'Notes. '.repeat(20)}Run wordtui export.`],
    ['is not a wordtui export', () => '{"version":99}'],
    ['comes from a newer wordtui', (text) => text.replace(/"version":\d+/, '"version":99')],
    ['A name cannot be empty', (text) => text.replace('"Week"', '""')],
    ['A name cannot be empty', (text) => text.replace('"Bo"', '""')],
  ])('that is refused with "%s" changes nothing', (refusal, spoil) => {
    const { path } = exported(keep(computerWith({ Ada: [round('a')], Bo: [] }), 'k', 'Week', 'at'));
    const to = computerWith();
    expect(() => importFrom(put(path, spoil(textOf(path))), to, [])).toThrow(refusal);
    expect(filesIn(to.path)).toEqual([]);
  });

  test('knows a renamed player by their rounds, and gives them their matches', () => {
    const from = computerWith({ Ada: [round('new'), round('old')] });
    from.player('Ada').update('settings', () => ({ level: 'hard' }));
    meet(from, 'match', ['Ada', 'Bo']);
    const to = computerWith({ Lovelace: [round('old')] });
    expect(carry(from, to)).toEqual({ ...nothing, rounds: 1, matches: 1 });
    expect(roundsOf(to, 'Lovelace')).toEqual(['new', 'old']);
    expect(to.players().map(({ profile }) => profile.settings)).toEqual([{}]);
    expect(to.matches.finished()[0]?.seats[0]?.folder).toBe(to.player('Lovelace').id);
  });

  test('counts a round once, however often the file holds it', () => {
    const from = computerWith({ Ada: [round('a'), round('a')], Bo: [round('a')] });
    expect(carry(from, computerWith()).rounds).toBe(1);
  });

  test('leaves alone a match and house words that are here already', () => {
    const [from, to] = [computerWith({ Ada: [] }), computerWith()];
    meet(from, 'match', ['Ada', 'Bo'], [0]);
    meet(to, 'match', ['Ada', 'Bo'], [1]);
    from.houseWords.change(() => ['yeet', 'rizz']);
    to.houseWords.change(() => ['rizz', 'sus']);
    expect(carry(from, to).houseWords).toBe(1);
    expect(to.houseWords.all()).toEqual(['rizz', 'sus', 'yeet']);
    expect(to.matches.finished()).toMatchObject([{ winners: [1] }]);
  });

  test("adds a game's new rounds to its tally, and begins no other file", () => {
    const rounds = [round('a'), round('b', { outcome: 'lost' }), round('c', { game: 'dabble' })];
    const to = computerWith({ Bo: [round('d')] });
    importFrom(exported(computerWith({ Ada: rounds })).path, to, ['scramble', 'precaution']);
    const tally = new Results(join(to.path, 'everyone-scramble.txt'));
    expect(tally).toMatchObject({ rounds: 3, wins: 2, losses: 1 });
    expect(filesIn(to.path).filter((path) => /precaution|house-words/.test(path))).toEqual([]);
  });
});

describe('an imported list', () => {
  const listsOf = (data: DataFolder) => data.lists.all().map(({ name, words }) => [name, words]);

  test('gives the same list its new words, but not its name or its meanings', () => {
    const to = keep(computerWith(), 'k', 'Mine', 'otter=mine', 'tulip');
    const from = keep(computerWith(), 'k', 'Theirs', 'maple', 'otter=theirs');
    expect(carry(from, to).lists).toBe(1);
    expect(listsOf(to)).toEqual([['Mine', 'otter\tmine\ntulip\nmaple']]);
  });

  test('with the same name and words is the same list', () => {
    const to = keep(computerWith(), 'a', 'Week', 'otter');
    carry(keep(computerWith(), 'b', 'WEEK', 'otter=an animal'), to);
    expect(listsOf(to)).toEqual([['Week', 'otter\tan animal']]);
  });

  test('with only its name or its words in common comes in beside the other', () => {
    const to = keep(keep(computerWith(), 'a', 'Week', 'otter'), 'b', 'Week (2)', 'maple');
    carry(keep(keep(computerWith(), 'c', 'Week', 'tulip'), 'd', 'Zoo', 'otter'), to);
    expect(listsOf(to).slice(2)).toEqual([
      ['Week (3)', 'tulip'],
      ['Zoo', 'otter'],
    ]);
  });
});
