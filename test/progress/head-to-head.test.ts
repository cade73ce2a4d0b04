import { expect, test } from 'vitest';
import type { Seat } from '../../source/engine/turns.ts';
import { matchesOf, meetingOf, rivalries } from '../../source/progress/head-to-head.ts';

const seat = (name: string, own: Partial<Seat> = {}) => ({ name, puzzles: [], elapsed: 0, ...own });
const ada = seat('Ada', { player: 'ada' });
const bo = seat('Bo', { player: 'bo' });
const zed = seat('Zed', { player: 'zed' });
const easy = seat('Easy', { computer: 'easy' });
const hard = seat('Hard', { computer: 'hard' });

const played = (seats: Seat[], winners: number[], scores = seats.map(() => 0)) => ({
  seats,
  winners,
  scores,
});
const who = ({ player, computer, name }: Seat) => ({
  key: player ?? computer ?? name,
  name,
  isComputer: Boolean(computer),
});
const pairsIn = (...matches: ReturnType<typeof played>[]) =>
  rivalries(matches.map((match) => meetingOf(match, who))).map(
    ({ pair, wins, ties }) =>
      `${pair.map(({ name }) => name).join(' v ')} ${wins.join('-')}-${ties}`,
  );

test('a player counts their own matches, and a shared win as won', () => {
  const matches = [played([bo, ada], [0, 1]), played([ada, bo], [1]), played([bo, zed], [0])];
  expect(matchesOf((one) => one === ada, matches)).toEqual({ played: 2, won: 1 });
  expect(matchesOf((one) => one === bo, matches)).toEqual({ played: 3, won: 3 });
});

test('a pair is one rivalry, whoever sat first and whatever they were called', () => {
  const renamed = { ...bo, name: 'Bob' };
  const matches = [played([bo, ada], [1]), played([ada, renamed], [0]), played([ada, bo], [1])];
  expect(pairsIn(...matches, played([ada, bo], [0, 1]))).toEqual(['Ada v Bo 2-1-1']);
});

test('the winner beats any score, and between losers the higher score is the better', () => {
  expect(pairsIn(played([ada, bo, zed], [0], [1, 5, 9]))).toEqual([
    'Ada v Bo 1-0-0',
    'Ada v Zed 1-0-0',
    'Bo v Zed 0-1-0',
  ]);
});

test('the computer is named second, level by level, and is no rival of itself', () => {
  expect(pairsIn(played([hard, easy, zed], [0]))).toEqual(['Zed v Easy 0-0-1', 'Zed v Hard 0-1-0']);
});

test('deleted players are told apart by name, and the pair that met most often comes first', () => {
  const [once, twice] = [played([ada, seat('Cy')], [0]), played([ada, seat('Di')], [0, 1])];
  expect(pairsIn(once, twice, twice)).toEqual(['Ada v Di 0-0-2', 'Ada v Cy 1-0-0']);
});

test('one match against two computers of a level counts once, against the better of them', () => {
  expect(pairsIn(played([ada, easy, easy], [2], [5, 1, 9]))).toEqual(['Ada v Easy 0-1-0']);
});
