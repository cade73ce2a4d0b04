import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { totalsOf } from '../../source/progress/summary.ts';
import type { Lesson } from '../../source/progress/word-book.ts';
import { Notices } from '../../source/storage/notices.ts';
import { Records } from '../../source/storage/records.ts';
import { Results } from '../../source/storage/results-file.ts';
import { issueTicket } from '../../source/storage/tally-tickets.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { put } from '../support/stored-json.ts';
import { finishedRound } from '../support/stored-rounds.ts';

const round = finishedRound();
const lesson: Lesson = { word: 'dog', meaning: 'a pet', kind: 'recalled' };
const open = (folder = join(scratchFolder(), 'ada')) => new Records(folder, new Notices());
const counted = (records: Records) => totalsOf(records.summary(), 'scramble').rounds;
const ids = (records: Records) => [...records.newestFirst()].map(({ id }) => id);
const owedTo = (path: string) => ({ path, hasTicket: false });

/** Leaves a finished round as a kill would. */
const leave = (records: Records, id: string, entry: object) =>
  put(join(records.folder, 'finished', `${id}.json`), { version: 2, tallies: [], ...entry });

test('with nothing to do, nothing is written', () => {
  const records = open();
  records.refresh();
  expect([records.book(), ids(records), existsSync(records.folder)]).toEqual([[], [], false]);
});

test('a finished round counts after one write, then reaches every file and leaves nothing behind', () => {
  const records = open();
  const results = scratchFile('', 'results.txt');
  records.saves.write({ round }, true);
  expect(readdirSync(join(records.folder, 'unfinished'))).toEqual(['round.json']);
  expect(counted(records)).toBe(0);
  records.finish({ round, lesson, tallies: [owedTo(results)] });
  const afterKill = open(records.folder);
  expect([counted(afterKill), afterKill.history.pages()]).toEqual([1, []]);
  expect(afterKill.book()).toMatchObject([{ word: 'dog', successes: 1 }]);
  records.refresh();
  expect([counted(records), ids(records), records.notices.all]).toEqual([1, ['round'], []]);
  expect(records.book()).toMatchObject([{ word: 'dog', successes: 1, due: '2026-06-16' }]);
  expect(new Results(results)).toMatchObject({ wins: 1, losses: 0 });
  expect([records.pending(), [...records.saves.all()]]).toEqual([[], []]);
  expect(readdirSync(dirname(results))).toEqual(['results.txt']);
});

test("another window's round is counted once the summary is forgotten", () => {
  const records = open();
  counted(records);
  open(records.folder).finish({ round, tallies: [] });
  expect([counted(records), records.book()]).toEqual([0, []]);
  records.forget();
  expect(counted(records)).toBe(1);
});

test('rounds come newest first: those pending, then page by page', () => {
  const records = open();
  for (const [page, names] of ['ab', 'cd'].entries()) {
    const rounds = [...names].map((id) => finishedRound({ id }));
    put(join(records.folder, 'history', `00000${page + 1}.json`), { version: 2, rounds });
  }
  for (const [id, minute] of Object.entries({ x: 2, y: 3, z: 1 })) {
    leave(records, id, { round: { ...round, id, finishedAt: `2026-06-15T13:0${minute}:00.000Z` } });
  }
  expect([ids(records).join(''), counted(records)]).toEqual(['yxzdcba', 7]);
  records.refresh();
  expect([ids(records).join(''), records.pending()]).toEqual(['yxzdcba', []]);
});

test('a summary that had to be made again is stored', () => {
  const records = open();
  const summary = join(records.folder, 'summary.json');
  records.finish({ round, tallies: [] });
  records.refresh();
  rmSync(summary);
  counted(records);
  records.refresh();
  expect(existsSync(summary)).toBe(true);
});

test('a word is learned for good, even if its file is then damaged', () => {
  const records = open();
  expect(records.learn(lesson, '2026-06-15')).toBe(true);
  put(join(records.folder, 'words.json'), '');
  expect(records.book()).toMatchObject([{ word: 'dog' }]);
});

describe('a round is counted once', () => {
  test('when the disk refuses it at first', () => {
    const records = open();
    const obstacle = join(records.folder, 'finished', 'round.json');
    mkdirSync(obstacle, { recursive: true });
    records.finish({ round, tallies: [] });
    expect([counted(records), records.history.pages()]).toEqual([1, []]);
    rmSync(obstacle, { recursive: true });
    records.refresh();
    expect([counted(records), records.history.pages(), records.pending()]).toEqual([1, [1], []]);
  });

  test('when the word book cannot be written at first', () => {
    const records = open();
    const obstacle = join(records.folder, 'words.json');
    mkdirSync(obstacle, { recursive: true });
    records.finish({ round, lesson, tallies: [] });
    records.refresh();
    expect([ids(records), records.pending().length]).toEqual([['round'], 1]);
    rmSync(obstacle, { recursive: true });
    records.refresh();
    expect([records.book()[0]?.successes, records.pending()]).toEqual([1, []]);
  });

  test('in each results file, when the folder of one is away at first', () => {
    const records = open();
    const [here, away] = [scratchFile(''), join(scratchFolder(), 'away', 'results.txt')];
    records.finish({ round: { ...round, outcome: 'lost' }, tallies: [here, away].map(owedTo) });
    records.refresh();
    expect([ids(records), records.pending().length]).toEqual([['round'], 1]);
    mkdirSync(dirname(away));
    records.refresh();
    expect([here, away].map((path) => new Results(path).losses)).toEqual([1, 1]);
    expect(records.pending()).toEqual([]);
  });

  test("by waiting, when its ticket's folder is away", () => {
    const records = open();
    const away = join(scratchFolder(), 'away', 'results.txt');
    leave(records, 'round', {
      round,
      isInHistory: true,
      tallies: [{ path: away, hasTicket: true }],
    });
    records.refresh();
    expect([records.pending().length, records.history.pages()]).toEqual([1, []]);
  });

  test('when format 1 left it pending, with one ticket used and one not', () => {
    const records = open();
    const [used, unused] = [scratchFile('1\n1\n0\n'), scratchFile('')];
    issueTicket(unused, round);
    const old = { ...round, category: undefined };
    leave(records, 'round', { version: 1, round: old, tallies: [used, unused] });
    records.refresh();
    expect([used, unused].map((path) => new Results(path).rounds)).toEqual([1, 1]);
    expect([...records.newestFirst()]).toEqual([round]);
  });
});
