import { expect, test } from 'vitest';
import {
  stallsByLetter,
  stallsIn,
  usualWait,
  waitsIn,
} from '../../source/games/precaution/stalls.ts';
import { hintMove, roundState, undoMove, wordMove } from '../support/stored-rounds.ts';

const wait = (seconds: number, letter = 't') => ({ letter, from: 100, to: 100 + seconds });
const waits = (...seconds: number[]) => seconds.map((each) => wait(each));

test('a wait runs from a word or an undo to the next, or to the end, whatever hints come between', () => {
  const moves = [
    { ...wordMove('trip'), at: 2000 },
    { ...hintMove, at: 3000 },
    { ...wordMove('pot'), at: 5600 },
    { ...wordMove('ten'), at: 7000 },
    { ...undoMove('ten'), at: 9000 },
  ];
  expect(waitsIn(roundState({ moves, elapsed: 20_000 }))).toEqual([
    { letter: 'p', from: 2, to: 6 },
    { letter: 't', from: 6, to: 7 },
    { letter: 'n', from: 7, to: 9 },
    { letter: 't', from: 9, to: 20 },
  ]);
});

test('an empty chain waits for no letter', () => {
  const moves = [wordMove('trip'), undoMove('trip')];
  expect(waitsIn(roundState({ moves, elapsed: 9000 }))).toEqual([{ letter: 'p', from: 0, to: 0 }]);
});

test.each([
  [[], 0],
  [[9, 1, 4], 4],
  [[8, 6, 2, 3], 3],
  [[40, 50], 10],
])('the usual wait of %j is %i', (seconds, usual) => {
  expect(usualWait(waits(...seconds))).toBe(usual);
});

test('a stall is ten seconds or more and half as long again as usual, the longest first', () => {
  expect(stallsIn(waits(1, 1, 1, 1, 9, 10, 30))).toEqual(waits(30, 10));
  expect(stallsIn(waits(8, 8, 8, 11, 12))).toEqual(waits(12));
});

test('the letter whose stalls took longest in all comes first', () => {
  expect(stallsByLetter([wait(20, 'e'), wait(12), wait(11), wait(10, 'n')])).toEqual([
    { letter: 't', times: 2, seconds: 23 },
    { letter: 'e', times: 1, seconds: 20 },
    { letter: 'n', times: 1, seconds: 10 },
  ]);
});
