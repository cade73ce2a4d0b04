import { spawn, spawnSync } from 'node:child_process';
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Notices } from '../../source/storage/files/notices.ts';
import { isRunning } from '../../source/storage/files/processes.ts';
import { isHeldElsewhere } from '../../source/storage/files/save-folder.ts';
import { Saves } from '../../source/storage/saves.ts';
import { scratchFolder } from '../support/scratch.ts';
import { put, textOf } from '../support/stored-json.ts';
import { roundState } from '../support/stored-rounds.ts';

const round = roundState();
const open = () => new Saves(scratchFolder(), join(scratchFolder(), 'lock'), new Notices());

test('a save keeps its round and its series, and names its holder while it is held', () => {
  const saves = open();
  const series = {
    options: { level: 'easy', practice: true },
    seed: 's',
    isSeeded: true,
    place: 2,
  };
  saves.write({ round, series }, true);
  expect(saves.read('round')).toMatchObject({ round, series, holder: { pid: process.pid } });
  saves.write({ round }, false);
  expect(saves.read('round')).toEqual({ round });
  saves.remove('round');
  expect([saves.read('round'), saves.savedAt('round')]).toEqual([undefined, 0]);
});

test('the latest saved comes first, and a damaged one does not come', () => {
  const saves = open();
  for (const [id, time] of Object.entries({ a: 2000, b: 3000, c: 1000 })) {
    saves.write({ round: roundState({ id }) }, false);
    utimesSync(join(saves.folder, `${id}.json`), time, time);
  }
  put(join(saves.folder, 'd.json'), '{');
  expect([...saves.all()].map((save) => save.round.id)).toEqual(['b', 'a', 'c']);
});

test('a daily round is found by its date and its part', () => {
  const saves = open();
  const purpose = {
    kind: 'daily',
    date: '2026-06-15',
    part: 1,
    parts: 5,
    begunOn: '2026-06-15',
  } as const;
  saves.write({ round }, false);
  saves.write({ round: roundState({ id: 'daily', purpose }) }, false);
  expect(saves.ofDaily({ date: '2026-06-15' }, 1)?.round.id).toBe('daily');
  expect(
    saves.ofDaily({ date: '2026-06-15' }, 0) ?? saves.ofDaily({ date: '2026-06-14' }, 1),
  ).toBeUndefined();
});

test('a save of format 1 opens', () => {
  const saves = open();
  put(join(saves.folder, 'round.json'), { version: 1, round: { ...round, category: undefined } });
  expect(saves.read('round')).toEqual({ round });
});

test('only another process, running since the last restart, holds a round elsewhere', () => {
  const heldBy = (pid: number, savedAt = Date.now()) =>
    isHeldElsewhere({ holder: { pid, savedAt } });
  expect([heldBy(process.ppid), heldBy(process.ppid, Date.now() - 10_000)]).toEqual([true, true]);
  expect([isHeldElsewhere({}), heldBy(process.pid)]).toEqual([false, false]);
  expect(heldBy(process.ppid, 0)).toBe(false);
});

test('a process that has ended is not running', () => {
  expect(isRunning(spawnSync(process.execPath, ['--version']).pid, Date.now())).toBe(false);
});

test.runIf(process.platform === 'linux')('nor is one that has yet to be collected', () => {
  const { pid = 0 } = spawn(process.execPath, ['--version'], { stdio: 'ignore' });
  // Node collects its children between tasks, so this wait must not yield.
  while (!textOf(`/proc/${pid}/status`).includes('zombie'));
  expect(isRunning(pid, Date.now())).toBe(false);
});

test("another user's process is running, though it may not be signalled", () => {
  const kill = vi.spyOn(process, 'kill').mockImplementation(() => {
    throw Object.assign(new Error('kill'), { code: 'EPERM' });
  });
  onTestFinished(() => kill.mockRestore());
  expect(isRunning(process.ppid, Date.now())).toBe(true);
});
