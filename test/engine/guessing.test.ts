import { expect, test } from 'vitest';
import { precaution } from '../../source/games/precaution/index.ts';
import { scramble } from '../../source/games/scramble/index.ts';
import { begin, lexiconOf } from '../support/rounds.ts';

const planet = { mode: 'normal', letters: 'tenalp', answer: 'planet' };
const chain = { mode: 'classic', letters: 'precaution' };

test('a hint shows the letters that guesses have placed, and adds the first that is not known', () => {
  const { round, enter } = begin(scramble, planet, lexiconOf(['planet']));
  round.hint();
  enter('pltean');
  round.hint();
  expect(round.feedback.text).toBe('Hint: P L A _ _ _ (6)');
});

test.each([
  ['a link of a chain', chain, 'tpic', true],
  ['an anagram that wins', planet, 'platen', true],
  ['the answer itself', planet, 'planet', undefined],
  ['a wrong guess', planet, 'tpic', undefined],
])('whether a house word that is %s is marked as one', (_, puzzle, word, isHouse) => {
  const lexicon = lexiconOf(['trip']).with({ isAllowed: () => true });
  const { round, enter } = begin(puzzle === chain ? precaution : scramble, puzzle, lexicon);
  enter(word);
  expect(round.moves).toEqual([{ kind: 'word', word, at: 0, isHouse }]);
});

test('a line takes the tiles of its letters, with the accents that the tiles have', () => {
  const cafe = { mode: 'file', letters: 'féac', answer: 'café' };
  expect(begin(scramble, cafe).round.tilesIn('Fe')).toBe('fé');
  expect(begin(precaution, chain).round.tilesIn('Tr-1p')).toBe('trp');
});
