import { expect, test } from 'vitest';
import type { FinishedRound } from '../../source/engine/record.ts';
import { dabble } from '../../source/games/dabble/index.ts';
import { scramble } from '../../source/games/scramble/index.ts';
import { dailyProgress, dailyRound, dailyRounds, dailyStreak } from '../../source/session/daily.ts';
import { dailyLine } from '../../source/storage/built-in/daily-pools.ts';
import { sitting } from '../support/sitting.ts';
import { finishedRound } from '../support/stored-rounds.ts';

const [yesterday, today, tomorrow] = ['2026-06-14', '2026-06-15', '2026-06-16'];

/** A set of three Scrambles, beside a game that has no part in it. */
function threeParts() {
  const here = sitting(undefined, [{ ...dabble, daily: undefined }, scramble]);
  const finish = (
    date: string,
    part: number,
    parts: number,
    round: Partial<FinishedRound> = {},
  ) => {
    const purpose = { kind: 'daily', date, part, parts, begunOn: date } as const;
    const changes = { id: `${date}-${part}`, day: date, purpose, ...round };
    here.records.finish(finishedRound(changes));
  };
  return { ...here, finish };
}

test("a set is played part by part, from the day's lines", () => {
  const { session } = threeParts();
  for (const [part, mode] of ['easy', 'normal', 'hard'].entries()) {
    expect(dailyProgress(session, { date: yesterday })).toEqual({
      done: part,
      parts: 3,
      isDone: false,
    });
    const active = dailyRound(session, { date: yesterday });
    const { puzzle, purpose } = active?.state ?? {};
    expect(`${puzzle?.answer} ${puzzle?.letters}`).toBe(dailyLine(mode, { date: yesterday }));
    expect(purpose).toEqual({ kind: 'daily', date: yesterday, part, parts: 3, begunOn: today });
    active?.discard();
  }
  expect(dailyProgress(session, { date: yesterday })).toEqual({ done: 3, parts: 3, isDone: true });
  expect(dailyRound(session, { date: yesterday })).toBeUndefined();
});

test('a part that was left is resumed, not dealt again', () => {
  const { session } = threeParts();
  const first = dailyRound(session, { date: today });
  first?.resume();
  first?.leave();
  const again = dailyRound(session, { date: today });
  again?.resume();
  expect(again?.state.id).toBe(first?.state.id);
});

test('a day must be real, and must have come unless its set is begun', () => {
  const { session, finish } = threeParts();
  expect(() => dailyRound(session, { date: '2026-02-30' })).toThrow('"2026-02-30" is not a date');
  expect(() => dailyRound(session, { date: tomorrow })).toThrow(`${tomorrow} is in the future`);
  finish(tomorrow, 0, 3);
  expect(dailyRound(session, { date: tomorrow })?.state.purpose).toMatchObject({
    part: 1,
    begunOn: tomorrow,
  });
});

test('a set ends with the parts that it was begun with, or with those that there still are', () => {
  const { session, finish } = threeParts();
  finish(today, 0, 1);
  for (const part of [0, 1, 2]) finish(yesterday, part, 4);
  expect(dailyProgress(session, { date: today })).toEqual({ done: 1, parts: 1, isDone: true });
  expect(
    dailyRound(session, { date: today }) ?? dailyRound(session, { date: yesterday }),
  ).toBeUndefined();
});

test('only finished sets make a streak', () => {
  const { session, finish } = threeParts();
  finish('2026-06-13', 0, 1);
  finish(yesterday, 0, 1);
  finish(today, 0, 3);
  expect(dailyStreak(session)).toEqual({ current: 2, longest: 2 });
});

test("a day's rounds are its first attempts, in order, whatever else was played", () => {
  const { session, finish } = threeParts();
  finish(today, 0, 3, { score: 1 });
  finish(today, 0, 3, { score: 2, id: 'free', purpose: undefined });
  finish(today, 1, 3, { score: 2 });
  finish(today, 0, 3, { score: 3, id: 'again' });
  finish(yesterday, 0, 3, { score: 1 });
  const ids = (date: string) => dailyRounds(session.player, { date: date }).map(({ id }) => id);
  expect([ids(today), ids(tomorrow)]).toEqual([[`${today}-0`, `${today}-1`], []]);
});
