import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { totalsOf } from '../../source/progress/summary.ts';
import { History, roundsPerPage } from '../../source/storage/history.ts';
import { Notices } from '../../source/storage/notices.ts';
import { scratchFolder } from '../support/scratch.ts';
import { jsonOf, put, textOf } from '../support/stored-json.ts';
import { finishedRound } from '../support/stored-rounds.ts';

const round = (number: number) => finishedRound({ id: `round-${number}` });

/** A history whose first page holds `count` rounds, and that has no summary yet. */
function historyOf(count = 0) {
  const folder = scratchFolder();
  const rounds = Array.from({ length: count }, (_, number) => round(number));
  const firstPage = join(folder, 'history', '000001.json');
  if (count > 0) put(firstPage, { version: 2, rounds });
  const history = new History(folder, new Notices());
  const counted = (...pending: number[]) =>
    totalsOf(history.summary(pending.map(round)), 'scramble').rounds;
  return { history, counted, folder, firstPage, summaryFile: join(folder, 'summary.json') };
}

test('a new history is empty, and has nothing to store', () => {
  const { history, counted, summaryFile } = historyOf();
  expect([history.pages(), history.page(1), counted()]).toEqual([[], [], 0]);
  history.keepRebuilt();
  expect([history.isRebuilt, existsSync(summaryFile)]).toEqual([false, false]);
});

test('a round that is added twice is there once', () => {
  const { history, counted } = historyOf();
  for (const number of [1, 2, 1, 2]) history.add(round(number));
  expect([history.page(1), counted()]).toEqual([[round(1), round(2)], 2]);
});

test('a full page is followed by a new one, and its rounds are still known', () => {
  const { history, counted } = historyOf(roundsPerPage - 1);
  history.add(round(100));
  expect([history.pages(), history.isRebuilt]).toEqual([[1], false]);
  for (const number of [101, 100]) history.add(round(number));
  expect([history.pages(), history.page(2), counted()]).toEqual([[1, 2], [round(101)], 51]);
});

test('a round goes on the last page, however many there are', () => {
  const { history, folder } = historyOf(1);
  for (const page of [2, 3]) {
    put(join(folder, 'history', `00000${page}.json`), { version: 2, rounds: [round(page)] });
  }
  history.add(round(4));
  expect(history.page(3)).toEqual([round(3), round(4)]);
});

test('the summary remembers only a page of ids', () => {
  const { history, summaryFile } = historyOf(roundsPerPage);
  history.add(round(100));
  expect(jsonOf(summaryFile)).toHaveProperty('lastIds.length', roundsPerPage);
});

test('pending rounds are counted, once, and only for as long as they are given', () => {
  const { history, counted } = historyOf();
  history.add(round(1));
  expect([counted(1, 2), counted()]).toEqual([2, 1]);
});

test('a lost summary is made again, and once it is kept the pages are not read', () => {
  const { history, counted, folder } = historyOf(3);
  expect([counted(), history.isRebuilt]).toEqual([3, true]);
  history.keepRebuilt();
  rmSync(join(folder, 'history'), { recursive: true });
  expect([counted(), history.isRebuilt]).toEqual([3, false]);
});

test('format 1 is counted afresh from its pages', () => {
  const { history, counted, firstPage, summaryFile } = historyOf();
  put(firstPage, { version: 1, rounds: [{ ...round(1), category: undefined }] });
  put(summaryFile, { version: 1, lastIds: ['round-1'], summary: {} });
  expect([counted(), history.page(1), history.notices.all]).toEqual([1, [round(1)], []]);
});

test('a damaged page comes back from its copy', () => {
  const { history, firstPage } = historyOf();
  history.add(round(1));
  put(firstPage, '');
  expect(history.page(1)).toEqual([round(1)]);
});

test('pages are in order of number, and other files are no pages', () => {
  const { history, folder } = historyOf();
  for (const name of ['10.json', '9.json', '11.json', 'notes.json', '3.json.bak', 'Copy 4.json']) {
    put(join(folder, 'history', name), '');
  }
  expect(history.pages()).toEqual([9, 10, 11]);
});

describe('a merge', () => {
  const on = (day: number) => ({
    ...round(day),
    finishedAt: `2026-05-0${day - 100}T12:00:00.000Z`,
  });

  test('puts rounds in their places by date, in full pages, and leaves nothing else', () => {
    const { history, counted, folder } = historyOf(roundsPerPage - 1);
    history.add(round(100));
    history.merge([on(102), on(101)]);
    expect(history.page(1).slice(0, 3)).toEqual([on(101), on(102), round(0)]);
    expect([history.pages(), history.page(2)]).toEqual([
      [1, 2],
      [round(48), round(100)],
    ]);
    expect(readdirSync(folder).sort()).toEqual(['history', 'summary.json']);
    expect(counted()).toBe(roundsPerPage + 2);
  });

  test('can begin a history', () => {
    const { history } = historyOf();
    history.merge([on(101)]);
    expect(history.page(1)).toEqual([on(101)]);
  });

  test('keeps the damaged files that were set aside', () => {
    const { history, firstPage } = historyOf(1);
    put(`${firstPage}.damaged-1`, 'torn');
    history.merge([on(101)]);
    expect(textOf(`${firstPage}.damaged-1`)).toBe('torn');
  });

  test('that was killed between its renames has lost nothing, and the next one tidies up', () => {
    const { history, folder } = historyOf(1);
    renameSync(join(folder, 'history'), join(folder, 'history-merged'));
    put(join(folder, 'history.tmp-old', '000001.json'), '');
    expect(history.page(1)).toEqual([round(0)]);
    history.merge([on(101)]);
    expect(history.page(1)).toEqual([on(101), round(0)]);
    expect(readdirSync(folder).sort()).toEqual(['history', 'summary.json']);
  });

  test('that fails after one was killed has lost nothing either', () => {
    const { history, folder } = historyOf(1);
    renameSync(join(folder, 'history'), join(folder, 'history-merged'));
    const unwritable = { ...on(101), toJSON: () => expect.unreachable('the disk is full') };
    expect(() => history.merge([unwritable])).toThrow('the disk is full');
    expect(history.page(1)).toEqual([round(0)]);
  });

  test.each(['history-merged', 'history-merged.tmp-new'])(
    'that left %s counts for nothing',
    (name) => {
      const { history, folder } = historyOf(1);
      put(join(folder, name, '000002.json'), { version: 2, rounds: [round(9)] });
      expect(history.pages()).toEqual([1]);
      history.merge([on(101)]);
      expect([history.pages(), history.page(1)]).toEqual([[1], [on(101), round(0)]]);
    },
  );
});
