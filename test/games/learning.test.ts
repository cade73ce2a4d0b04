import { sumBy } from 'es-toolkit/math';
import { expect, test } from 'vitest';
import { precaution } from '../../source/games/precaution/index.ts';
import { gainOf, studyAtRandom, studyTips } from '../support/learner.ts';
import { deals } from '../support/rounds.ts';
import { howMany } from '../support/scratch.ts';

test('a player who learns from the tips gains twice what one shown random missed words does', () => {
  const sources = deals(precaution, { random: true }, 'learners', howMany(80, 400)).map(
    ({ letters }) => letters,
  );
  const [tips = 0, random = 0] = [studyTips, studyAtRandom].map(
    (study) =>
      sumBy(sources, (letters) => gainOf(study, letters, `learner of ${letters}`)) / sources.length,
  );
  if (process.env.WORDTUI_FULL) console.log({ tips, random });
  expect(random).toBeGreaterThan(0);
  expect(tips / random).toBeGreaterThanOrEqual(2);
});
