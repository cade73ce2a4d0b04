import { expect, test } from 'vitest';
import type { FinishedRound, Move } from '../../source/engine/record.ts';
import { reportOn } from '../../source/progress/list-report.ts';
import { finishedRound, wordMove } from '../support/stored-rounds.ts';

const hint: Move = { kind: 'hint', word: 'other', at: 0 };
const slip: Move = { kind: 'slip', word: 'slip', at: 0 };

const won = (answer: string, ...before: Move[]) =>
  finishedRound({
    puzzle: { mode: 'file', letters: answer, answer },
    moves: [...before, wordMove(answer)],
  });
const lost = (answer: string, ...moves: Move[]): FinishedRound => ({
  ...won(answer),
  moves,
  outcome: 'lost',
});

test.each([
  ['first try', [lost('dog'), won('dog')]],
  ['later try', [won('dog', wordMove('god'))]],
  ['later try', [won('dog', slip)]],
  ['hinted', [won('dog', wordMove('god'), hint)]],
  ['missed', [won('dog'), won('dog'), lost('dog', hint)]],
  ['not yet played', [won('cat')]],
])("a word's latest round is reported as %s", (last, rounds) => {
  expect(reportOn([{ word: 'dog' }], [{ name: 'Ada', rounds }])).toMatchObject([[{ last }]]);
});

test("each player has a row that sums their rounds, under the list's spelling", () => {
  const rounds = [lost('wont', slip, hint), won('wont', slip, wordMove('town'), hint), won('wont')];
  const players = [
    { name: 'Ada', rounds },
    { name: 'Bo', rounds: [] },
  ];
  expect(reportOn([{ word: "Won't" }], players)).toMatchObject([
    [
      { player: 'Ada', word: "Won't", attempts: 3, wins: 2, hints: 2, wrong: ['slip', 'town'] },
      { player: 'Bo', word: "Won't", attempts: 0, wins: 0, hints: 0, wrong: [] },
    ],
  ]);
});

test('the words that were hardest on average come first, and the unplayed last', () => {
  const players = [
    { name: 'Ada', rounds: [won('easy'), lost('mixed'), won('hinted', hint), lost('hard')] },
    { name: 'Bo', rounds: [won('mixed'), won('late', slip)] },
  ];
  const entries = ['new', 'easy', 'late', 'mixed', 'hinted', 'hard'].map((word) => ({ word }));
  const order = reportOn(entries, players).map(([row]) => row?.word);
  expect(order).toEqual(['hard', 'hinted', 'mixed', 'late', 'easy', 'new']);
});
