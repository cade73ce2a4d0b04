import { expect, test } from 'vitest';
import { samplesOf } from '../support/samples.ts';

const { withSample, withSampleImported } = samplesOf(3);

test.each([
  ['files', withSample],
  ['an export', withSampleImported],
])('%s of format 3 open whole', async (_, open) => {
  const computer = await open();
  expect(await computer.json('stats --json --player Zoë')).toMatchObject({
    games: { precaution: { rounds: 3 }, scramble: { form: 67 } },
    matches: { played: 1, won: 1 },
    streak: { longest: 1 },
  });
  expect(computer.rounds('Zoë').filter(({ language }) => language)).toMatchObject([
    { language: 'es', score: 2 },
  ]);
  expect((await computer.run('stats --player Zoë')).out).toMatch(/Zoë +1 to 0 +Cy/);
  expect(computer.player('Bo').records.book()).toMatchObject([{ word: 'otter' }]);
  const { out } = await computer.run(['list', 'report', 'Week 3', '--csv']);
  expect(out).toContain('Zoë,friend,3,2,0,,missed,missed,right');
});

test('a test saved in format 3 goes on', async () => {
  expect((await withSample().run('resume --player Bo', 'friend')).out).toContain('2 of 2 right');
});
