import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import type { FinishedRound } from '../../source/engine/record.ts';
import type { DataFolder } from '../../source/storage/data-folder.ts';
import { allOrNothing, beforeChanging } from '../../source/storage/files/all-or-nothing.ts';
import { storedNamesIn } from '../../source/storage/files/folders.ts';
import { mustSave } from '../../source/storage/files/notices.ts';
import { available } from '../../source/storage/files/save-folder.ts';
import {
  ListOfFormat2,
  MatchOfFormat2,
  RoundOfFormat2,
  SaveOfFormat2,
} from '../../source/storage/format-2.ts';
import { fileAt, moveFile } from '../../source/storage/history/history-file.ts';
import { idOfText } from '../../source/storage/ids.ts';
import { newList } from '../../source/storage/kept-list.ts';
import { timeAfter } from '../../source/storage/names.ts';
import { Series } from '../../source/storage/saves.ts';
import { InputError } from '../../source/text/input-error.ts';
import { entries, newDataFolder } from '../support/home.ts';
import { contentsOf, scratchFolder } from '../support/scratch.ts';
import { seriesOf } from '../support/sitting.ts';
import { put, textOf } from '../support/stored-json.ts';
import { finishedMatch } from '../support/stored-matches.ts';
import { finishedRound, roundState } from '../support/stored-rounds.ts';

/** Rounds with the ids 0, 1, 2 and so on, a second apart. */
const inTurn = (...rounds: Partial<FinishedRound>[]) =>
  rounds.map((round, place) =>
    finishedRound({
      id: String(place),
      finishedAt: new Date(Date.UTC(2026, 0, 1, 0, 0, place)).toISOString(),
      ...round,
    }),
  );
const idsOf = (rounds: Iterable<{ id: string }>) => [...rounds].map(({ id }) => id).join(' ');

function stored(data: DataFolder, name: string, rounds: FinishedRound[] = []) {
  const player = data.player(name);
  player.store();
  player.records.history.add(rounds);
  return player;
}

describe('a save', () => {
  const save = { round: roundState() };

  test('is held by the process that claims it, unless the claim is refused, and stays so in a join', () => {
    const data = newDataFolder();
    const [{ saves }, other] = [data.player('Ada').records, data.player('Bo').records];
    expect(() => saves.claim(save, () => available(undefined))).toThrow(
      'That round has been finished in another window.',
    );
    expect(saves.read('round')).toBeUndefined();
    saves.claim(save, () => {});
    expect(saves.read('round')?.holder?.pid).toBe(process.pid);
    other.saves.absorb(saves);
    expect(other.saves.read('round')).toEqual({ ...save, holder: saves.read('round')?.holder });
  });

  test('is not available while another process has it, nor once it has moved on', () => {
    const holder = { pid: process.ppid, savedAt: Date.now() };
    expect(() => available({ holder })).toThrow('That round is open in another window.');
    expect(() => available({}, () => false)).toThrow('That round has moved on in another window.');
  });

  test("keeps how each of a sitting's words is to be asked", () => {
    const queue = [
      { word: 'été', mode: 'practice', voice: 'fr', keys: 'é' },
      { word: 'dog', mode: 'recall', isReversed: true },
    ];
    expect(v.parse(Series, { ...seriesOf(), queue }).queue).toEqual(queue);
  });
});

describe('from format 2', () => {
  const target = { score: 3, seconds: 0 };

  test('a round with a target is a challenge, and a series is marked as of that format', () => {
    expect(v.parse(RoundOfFormat2, { puzzle: {}, target }).purpose).toEqual({
      kind: 'challenge',
      target,
    });
    expect(
      v.parse(SaveOfFormat2, { round: { puzzle: {}, target }, series: { place: 2 } }),
    ).toMatchObject({
      round: { purpose: { kind: 'challenge' } },
      series: { place: 2, isOfFormat2: true },
    });
  });

  test('a match is played for the list of its first puzzle, if it has one', () => {
    const purposeOf = (...seats: object[]) => v.parse(MatchOfFormat2, { seats }).purpose;
    const list = { id: 'abcd', key: 'week', name: 'Week' };
    expect(purposeOf({ puzzles: [{ list }] })).toEqual({
      kind: 'list',
      id: 'week',
      fingerprint: 'abcd',
      name: 'Week',
    });
    expect([purposeOf(), purposeOf({ puzzles: [] })]).toEqual([undefined, undefined]);
  });

  test('two copies of a list are at the same edit only if they have the same words', () => {
    const editsOf = (words: string) =>
      v.parse(ListOfFormat2, { key: 'week', id: 'abcd', words }).edits;
    expect(editsOf('otter')).toEqual(editsOf('otter'));
    expect(editsOf('otter')).not.toEqual(editsOf('maple'));
    expect(v.is(ListOfFormat2, { words: 'otter' })).toBe(false);
  });

  test('pages are read in order of time and given names, and none counts in the old tally again', () => {
    const { records } = stored(newDataFolder(), 'Ada');
    const [first, second, third] = inTurn({}, {}, {});
    put(join(records.folder, 'history', '1.json'), { version: 2, rounds: [third] });
    put(join(records.folder, 'history', '2.json'), { version: 2, rounds: [first] });
    const tallies = ['/data/everyone-scramble.txt', '/home/everyone-mine.text'].map((path) => ({
      path,
      hasTicket: true,
    }));
    const pending = put(join(records.folder, 'finished', '3.json'), {
      version: 2,
      round: second,
      tallies,
    });
    expect(idsOf(records.rounds('oldest first'))).toBe('0 1 2');
    expect(records.pending()).toMatchObject([{ rounds: [{ id: '1' }], tallies: tallies.slice(1) }]);
    rmSync(pending);
    expect(records.history.namedFiles().pages).toMatchObject([
      { isNamed: true },
      { isNamed: true },
    ]);
    expect(idsOf(records.rounds('newest first'))).toBe('2 0');
  });

  test('the old tally counts for Scramble alone, once, for those who have gone', () => {
    const data = newDataFolder();
    const ada = stored(data, 'Ada', inTurn({}));
    const old = put(join(data.path, 'everyone-scramble.txt'), '6\n3\n3\n');
    data.departures.add({ key: 'other', ids: [], rounds: [] });
    const tally = { rounds: 6, wins: 3, losses: 3 };
    expect([data.tally('scramble'), data.tally('dabble').rounds]).toEqual([tally, 0]);
    // As if a kill had come just before the old file was removed.
    for (const departure of data.departures.all()) data.departures.add(departure);
    expect(data.tally('scramble')).toEqual(tally);
    data.delete(ada);
    expect([data.tally('scramble'), existsSync(old)]).toEqual([tally, false]);
  });

  test('an old tally of only the players who are here leaves no departure', () => {
    const data = newDataFolder();
    stored(data, 'Ada', inTurn({}));
    put(join(data.path, 'everyone-scramble.txt'), '1\n1\n0\n');
    expect(data.departures.all()).toEqual([]);
  });
});

test('the id of a text never changes, since other computers give it too', () => {
  expect([idOfText('otter'), idOfText(`${'otter\n'.repeat(50)}maple`)]).toEqual([
    '1kpm8tw12yq1bo',
    '4570ez14hcv8i',
  ]);
});

describe('a history', () => {
  test("gives a game's latest rounds, from no further than 200 rounds back", () => {
    const others = Array.from({ length: 197 }, () => ({ game: 'dabble' }));
    const { records } = stored(
      newDataFolder(),
      'Ada',
      inTurn({}, {}, ...others, {}, {}).toReversed(),
    );
    expect(idsOf(records.latest('scramble', 1))).toBe('200');
    expect(idsOf(records.latest('scramble', 9))).toBe('200 199 1');
    const { pages } = records.history.files();
    expect(pages.map(({ from, until }) => (until - from) / 1000)).toEqual([49, 49, 49, 49, 0]);
  });

  test('keeps the order of rounds that ended in the same millisecond', () => {
    const { records } = newDataFolder().player('Ada');
    for (const id of 'dcbafe') records.history.add([finishedRound({ id })]);
    expect(idsOf(records.rounds('oldest first'))).toBe('d c b a f e');
  });

  test('knows the times of a page only by a name that it gave', () => {
    expect(fileAt('5-9-1-77.json')).toMatchObject({ from: 5, until: 9, weight: 77, isNamed: true });
    for (const copy of ['old-5-9-1-77.json', '5-9-1-77-copy.json'])
      expect(fileAt(copy)).toMatchObject({ from: 0, isNamed: false });
  });

  test('moves a file with its backup, minding only a failure other than its being gone', () => {
    const folder = scratchFolder();
    const [from, to] = [put(join(folder, 'a.json'), 'page'), join(folder, 'b.json')];
    put(`${from}.bak`, 'page');
    moveFile(from, to);
    moveFile(from, to);
    expect(contentsOf(folder)).toEqual({ [to]: 'page', [`${to}.bak`]: 'page' });
    expect(() => moveFile(scratchFolder(), to)).toThrow();
  });

  test('sets a damaged round aside and goes on with the rest', () => {
    const data = newDataFolder();
    const { records } = stored(data, 'Ada');
    put(join(records.folder, 'finished', '1-1-1-1.json'), '{');
    records.finish(finishedRound());
    records.refresh();
    expect(data.notices.all).toEqual([expect.stringContaining('A damaged file was set aside')]);
    expect([idsOf(records.rounds('oldest first')), records.pending()]).toEqual(['round', []]);
  });

  test.each([['none'], [[null]], [[{ word: 5 }]]])(
    'does not believe a stored word book of %j',
    (state) => {
      const data = newDataFolder();
      const { records } = stored(data, 'Ada');
      put(join(records.folder, 'book.json'), {
        version: 3,
        derived: { state, weight: 0, loose: [] },
      });
      expect(records.book()).toEqual([]);
      expect(data.notices.all).toEqual([expect.stringContaining('A damaged file was set aside')]);
    },
  );

  test('and a profile are not written again when nothing has changed', () => {
    const player = stored(newDataFolder(), 'Ada', inTurn({}));
    const visit = () => {
      player.store();
      player.see('Scramble');
      player.records.refresh();
      return ['profile.json', 'summary.json']
        .map((name) => statSync(join(player.folder, name), { bigint: true }))
        .map(({ ino, mtimeNs }) => [ino, mtimeNs]);
    };
    expect(visit()).toEqual(visit());
  });
});

describe('players', () => {
  test('are listed by name, whatever their folders are called', () => {
    const data = newDataFolder();
    for (const name of ['Ada', 'Bo', 'Cy']) stored(data, name);
    data.rename(data.player('Ada'), 'zoe');
    expect(data.players().map(({ name }) => name)).toEqual(['Bo', 'Cy', 'zoe']);
  });

  test('get an id that travels when they are next stored, and come back if their folder has gone', () => {
    const data = newDataFolder();
    const { folder } = data.player('Ada');
    put(join(folder, 'profile.json'), { version: 2, name: 'Ada', settings: {}, seen: [] });
    const ada = data.player('Ada');
    ada.store();
    expect(ada.profile.ids).toEqual([expect.stringMatching(/^[a-z0-9]{16}$/)]);
    rmSync(folder, { recursive: true });
    ada.store();
    expect(data.player('Ada').profile).toEqual(ada.profile);
  });

  test('who are deleted still count in the tally, and leave a match to whoever else played it', () => {
    const data = newDataFolder();
    const [ada, bo] = [
      stored(data, 'Ada', inTurn({}, {}, { outcome: 'lost' })),
      stored(data, 'Bo'),
      stored(data, 'Cy'),
    ];
    const seats = [ada, bo].map(({ name, id }) => ({ name, player: id, puzzles: [], elapsed: 0 }));
    data.matches.write(finishedMatch({ seats }));
    data.delete(ada);
    expect([data.tally('scramble'), idsOf(data.matches.finished())]).toEqual([
      { rounds: 3, wins: 2, losses: 1 },
      'match',
    ]);
    data.delete(bo);
    expect(data.matches.finished()).toEqual([]);
  });

  test.each([
    [undefined, 9e12 + 1],
    ['Ada', undefined],
  ])(
    'who are joined keep the first name, as a later choice unless the other was also given it: %s',
    (givenName, namedAt) => {
      const data = newDataFolder();
      const [ada, other] = [stored(data, 'Ada'), stored(data, 'Bo')];
      other.update((profile) => ({ ...profile, givenName, namedAt: 9e12 }));
      data.join(ada, other);
      expect(data.players().map(({ name, profile }) => [name, profile.namedAt])).toEqual([
        ['Ada', namedAt],
      ]);
    },
  );
});

test('a change is dated now, or after one from a computer whose clock is ahead', () => {
  const now = Date.now();
  expect(timeAfter()).toBeGreaterThanOrEqual(now);
  const { houseWords } = newDataFolder();
  const rulings = ['cipt', 'tpic'].map((word, place) => ({
    word,
    isAllowed: true,
    changedAt: place * 9e12,
  }));
  expect([houseWords.merge(rulings), houseWords.merge(rulings)]).toEqual([rulings, []]);
  houseWords.rule('tpic', false);
  expect([houseWords.merge(rulings), houseWords.all()]).toEqual([[], ['cipt']]);
});

test('removing a list leaves an unrelated one as it was', () => {
  const { lists } = newDataFolder();
  const [may, week] = [lists.add(newList('May', entries('yak'))), lists.add(newList('Week', []))];
  expect(week.edits).toHaveLength(1);
  lists.remove(week);
  expect(lists.all()).toEqual([may]);
});

test('a write that fails puts back each file, and removes the folders that it made but not the top one', () => {
  const top = scratchFolder();
  const [old, fresh] = [
    put(join(scratchFolder(), 'old.json'), 'before'),
    join(top, 'a', 'b', 'new.json'),
  ];
  const write = () => {
    beforeChanging(old, fresh, `${fresh}.bak`);
    put(old, 'after');
    put(`${fresh}.bak`, 'after');
    throw new InputError('It is refused.');
  };
  expect(() => mustSave(() => allOrNothing(top, write))).toThrow(/^It is refused\.$/);
  expect([textOf(old), readdirSync(top)]).toEqual(['before', []]);
});

test('only files that wordtui could have named are stored files', () => {
  const folder = scratchFolder();
  for (const name of ['week.json', 'Copy of week.json', 'week.json.bak'])
    put(join(folder, name), '');
  expect(storedNamesIn(folder)).toEqual(['week']);
});
