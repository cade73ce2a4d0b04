import { expect, test } from 'vitest';
import type { FinishedRound, Puzzle } from '../../source/engine/record.ts';
import { maskOf } from '../../source/games/scramble/guesses.ts';
import { rulesFor } from '../../source/games/scramble/rules.ts';
import { lexiconOf } from '../support/rounds.ts';
import { finishedRound, hintMove } from '../support/stored-rounds.ts';

const rulesOf = (mode: string, puzzle: Partial<Puzzle> = {}) =>
  rulesFor({ mode, letters: 'tca', answer: 'cat', ...puzzle }, lexiconOf(['cat', 'act', 'dog']));
const saying = (part?: string) => part && expect.stringContaining(part);

test.each([
  ['easy', undefined, 'Easy', false],
  ['practice', undefined, 'Practice', true],
  ['file', { id: 'list', name: 'Week 1' }, 'Own words', true],
])('mode %s with the list %j is %s', (mode, list, label, isMeantForReplay) => {
  const rules = rulesOf(mode, { list });
  expect(rules).toMatchObject({ title: 'Scramble', label, isChosen: false, isMeantForReplay });
  expect([rules.hint([]), rules.greet('Ada')]).toEqual([{ word: 'cat' }, saying('Ada')]);
});

test.each([
  [[], 'playing', 0],
  [['cat'], 'won', 3],
  [['dog', 'act'], 'won', 2],
  [['dog', 'tac'], 'playing', 0],
  [['a', 'b', 'cat'], 'won', 1],
  [['a', 'b', 'c'], 'lost', 0],
])('after %j a round is %s, with %i points', (played, ...expected) => {
  const { status, score } = rulesOf('hard');
  expect([status(played), score(played)]).toEqual(expected);
});

test('an anagram is an answer only at a built-in level', () => {
  const modes = ['easy', 'normal', 'hard', 'file', 'practice'];
  const winning = modes.filter((mode) => rulesOf(mode).isAnswer?.('act'));
  expect(winning).toEqual(['easy', 'normal', 'hard']);
});

test.each([
  ['easy', '', 'Type a guess', undefined],
  ['easy', 'c4t', 'letters only', 'only the letters A to Z'],
  ['easy', 'tac', 'already tried', 'have tried tac'],
  ['easy', 'cats', undefined, 'the word has 3 letters'],
  ['easy', 'act', undefined, undefined],
  ['file', 'act', 'not this one', undefined],
  ['file', 'cat', undefined, undefined],
  ['file', 'atc', undefined, undefined],
  ['file', 'dog', undefined, 'There is no D'],
])('in mode %s, %j is refused for %j and warned of for %j', (mode, guess, ...expected) => {
  const { check, checkSoFar } = rulesOf(mode);
  expect([check(['tac'], guess), checkSoFar(['tac'], guess)]).toEqual(expected.map(saying));
});

test.each([
  ['parrot', 'p_r___'],
  ['pi', 'pi____'],
  ['pirates', 'pirate'],
])('%s for pirate shows %s', (guess, mask) => {
  expect(maskOf('pirate', guess)).toBe(mask);
});

test.each<[string, Partial<FinishedRound>, string | undefined]>([
  ['easy', { outcome: 'won' }, undefined],
  ['easy', { outcome: 'lost' }, 'missed'],
  ['practice', { outcome: 'won' }, 'recalled'],
  ['practice', { outcome: 'won', moves: [hintMove] }, 'missed'],
  ['practice', { outcome: 'lost' }, 'missed'],
])('in mode %s, %j tells the word book: %s', (mode, round, kind) => {
  expect(rulesOf(mode).lesson?.(finishedRound(round))).toEqual(kind && { word: 'cat', kind });
});
