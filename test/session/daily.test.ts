import { afterEach, expect, test, vi } from 'vitest';
import { Computer } from '../support/computer.tsx';
import { scratchFile } from '../support/scratch.ts';

const wholeSet = ['exit', 'y', '0', 'y', '0', 'y', '0', 'y', '0'];

const puzzlesOf = (computer: Computer) =>
  computer
    .rounds()
    .map(({ puzzle }) => [puzzle.letters, puzzle.answer ?? puzzle.seconds].join(' ').trim());
const streakOf = async (computer: Computer) => (await computer.json('stats --json')).streak.current;

function computerAt(zone: string, moment: string): Computer {
  vi.stubEnv('TZ', zone);
  const computer = new Computer();
  computer.clock.setDate(moment);
  return computer;
}

afterEach(() => {
  vi.unstubAllEnvs();
});

test('past sets never change', async () => {
  const sets: Record<string, string[]> = {};
  for (const date of ['2024-02-29', '2025-12-31', '2026-06-15']) {
    const computer = new Computer();
    await computer.run(`daily --date ${date}`, ...wholeSet);
    sets[date] = puzzlesOf(computer);
  }
  expect(sets).toMatchInlineSnapshot(`
    {
      "2024-02-29": [
        "widespread 240",
        "kecn neck",
        "eselaw weasel",
        "raadbkcw drawback",
        "hdgnblyteugnnrgerlms",
      ],
      "2025-12-31": [
        "submarine 240",
        "ksam mask",
        "ifinsh finish",
        "aemcnhole chameleon",
        "ayrmyeevyotoemicogve",
      ],
      "2026-06-15": [
        "improvement 240",
        "ecbhn bench",
        "dclxeeu exclude",
        "orcitslio solicitor",
        "ogisasarbgtuaaujtgre",
      ],
    }
  `);
});

test("no setting, seed or dictionary of the player's changes the set", async () => {
  const [plain, fussy] = [new Computer(), new Computer()];
  fussy.player('guest').update('settings', () => ({ time: 'untimed', level: 'hard' }));
  await plain.run('daily', ...wholeSet);
  await fussy.run(`daily --seed x --dict ${scratchFile('tea')}`, ...wholeSet);
  expect(puzzlesOf(fussy)).toEqual(puzzlesOf(plain));
});

test.each([
  ['America/Los_Angeles', '2026-06-16T06:00:00Z', '2026-06-15'],
  ['Pacific/Kiritimati', '2026-06-15T10:30:00Z', '2026-06-16'],
  ['Asia/Kolkata', '2026-06-15T18:29:00Z', '2026-06-15'],
  ['UTC', '2026-12-31T23:59:59Z', '2026-12-31'],
])('in %s at %s the set is that of %s', async (zone, moment, date) => {
  expect((await computerAt(zone, moment).run('daily')).out).toContain(`daily ${date}`);
});

test.each([
  ['America/New_York', ['2026-03-07T23:30', '2026-03-08T23:30', '2026-03-09T00:10']],
  ['Europe/London', ['2026-10-24T00:10', '2026-10-25T23:50', '2026-10-26T23:50']],
])('a streak runs across the clock change in %s', async (zone, moments) => {
  const computer = computerAt(zone, '2026-01-01');
  for (const moment of moments) {
    computer.clock.setDate(moment);
    await computer.run('daily', ...wholeSet);
  }
  expect(await streakOf(computer)).toBe(3);
});

test.each([
  ['in a round', ['exit', 'y', 'guess'], wholeSet.slice(2)],
  ['between rounds', ['exit', 'n'], wholeSet.slice(2)],
  ['in its first round', [], wholeSet],
])(
  'a set begun at 23:59 and left %s is finished at 00:01 as that day',
  async (_, before, after) => {
    const computer = computerAt('America/Chicago', '2026-06-15T23:59:00');
    await computer.run('daily', ...before);
    computer.clock.setDate('2026-06-16T00:01:00');
    expect((await computer.run('resume', ...after)).out).toMatch(
      /The set of 2026-06-15 is done.*Streak: 1 day/s,
    );
    expect(computer.rounds()).toHaveLength(5);
  },
);

test('the first attempt counts: starting again resumes it, and a finished set shows its summary', async () => {
  const computer = new Computer();
  await computer.run('daily', 'exit', 'y', 'a', 'b');
  expect((await computer.run('daily', 'c', ...wholeSet.slice(3))).out).toContain('Guess 3 of 3');
  const again = await computer.run('daily', ...wholeSet);
  expect(again.out).toMatch(/is done.*wordtui daily 2026-06-15 · streak 1\n.*\nwordtui challenge/s);
  expect(computer.rounds()).toHaveLength(5);
});

test('playing past days does not mend a streak', async () => {
  const computer = new Computer();
  for (const date of ['2026-06-13', '2026-06-14', '2026-06-15'])
    await computer.run(`daily --date ${date}`, ...wholeSet);
  expect([computer.rounds().length, await streakOf(computer)]).toEqual([15, 1]);
});
