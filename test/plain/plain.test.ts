import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Computer } from '../support/computer.tsx';
import { rack, rackWords } from '../support/rounds.ts';
import { scratchFile } from '../support/scratch.ts';

test('Precaution lists the words five across, then all that were possible', async () => {
  const words = ['trip', 'print', 'tear', 'rain', 'note', 'eat'];
  const { out } = await new Computer().run('precaution', ...words, 'exit');
  expect(out).toContain('6 words found:\ntrip   print  tear   rain   note\neat\n');
  const [, count, list = ''] =
    /Thanks for playing.*All (\d+) possible words.*?\n(.*?)\n\n/s.exec(out) ?? [];
  const rows = list.split('\n').map((row) => row.split(/ +/).length);
  expect(rows.reduce((sum, length) => sum + length)).toBe(Number(count));
  expect(new Set(rows.slice(0, -1))).toEqual(new Set([5]));
});

test('Scramble plays a file in order, and ends with both tallies', async () => {
  const computer = new Computer();
  const results = scratchFile('10\r\n4\r\n6\r\n', 'results.txt');
  const args = `scramble --words ${scratchFile('pirate\nqzxv\n')} --results ${results} --player Ada`;
  const { out } = await computer.run(args, 'parrot', 'pirate', 'y', '0');
  expect(out).toMatch(/Hello, Ada!.*p_r___.*You won.*The word was qzxv.*no more words/s);
  expect(out).toMatch(/Ada: +2 rounds, 1 win, 1 loss\nAll players: +12 rounds, 5 wins, 7 losses/);
  expect(readFileSync(results, 'utf8')).toBe('12\r\n5\r\n7\r\n');
});

test('Dabble shows points, and deals new tiles for another round', async () => {
  const { out } = await new Computer().run(`dabble --rack ${rack}`, ...rackWords, 'y', '0', 'n');
  const racks = out.match(/^Tiles: .*/gm) ?? [];
  expect(racks[0]).toContain('A=3 T=3 D=6 O=3 G=6 F=12');
  expect(out).toContain('You won! Total: 102 points.');
  expect(new Set(racks).size).toBe(2);
});

test('instructions come before the first round only', async () => {
  const computer = new Computer();
  const outputs = [
    await computer.run('dabble', '0'),
    await computer.run('dabble', '0'),
    await computer.run('dabble', '?'),
  ];
  expect(outputs.map(({ out }) => out.includes('You have 20 tiles.'))).toEqual([true, false, true]);
});

test('a seed deals the same whatever the history, and no seed avoids recent words', async () => {
  const computer = new Computer();
  const answers = async (args: string, rounds: number): Promise<string[]> =>
    (await computer.run(`scramble --level easy ${args}`, ...Array(rounds).fill('0\ny'))).out.match(
      /The word was \w+/g,
    ) ?? [];
  const first = await answers('--seed x', 60);
  expect(await answers('--seed x', 3)).toEqual(first.slice(0, 3));
  expect((await answers('', 60)).filter((answer) => first.includes(answer))).toEqual([]);
});

test('the round ends on time while waiting for input, but not behind a pause', async () => {
  const computer = new Computer();
  const { input, printed, status } = computer.converse('precaution --player Ada --time 10');
  input.write('trip\n/pause\n');
  await expect.poll(() => printed.out).toContain('Paused');
  computer.clock.advance(60_000);
  input.write('\n');
  await expect.poll(() => printed.out).toMatch(/Paused.*\[0:10\]/s);
  computer.clock.advance(10_000);
  expect(await status).toBe(0);
  expect(printed.out).toContain("Time's up! Thanks for playing. 1 word");
});

test('the menu asks a name, and reaches the games, the results and the settings', async () => {
  const computer = new Computer();
  const { input, printed, status } = computer.converse('');
  input.end(
    [
      'Ada',
      'player',
      '9',
      '0',
      'precaution',
      'trip',
      'exit',
      'results',
      'history',
      '1',
      '/mark print',
      '',
      '0',
      'words',
      '',
      '0',
      'quit',
    ].join('\n'),
  );
  expect(await status).toBe(0);
  expect(printed.out).toMatch(/What is your name\?.*Welcome, Ada!.*Precaution.*Scramble.*Dabble/s);
  expect(computer.player('Ada').profile.settings).toEqual({ level: 'easy' });
  expect(printed.out).toMatch(/2026-06-15 Precaution: 1 word.*Costliest move.*print +due/s);
  expect(printed.out).not.toContain('\x1b');
});

describe('unfinished rounds', () => {
  test('come back with their puzzle, moves and time, and count only when finished', async () => {
    const computer = new Computer();
    const { input, printed, status } = computer.converse(
      'precaution --word education --player Ada',
    );
    input.write('note\n');
    await expect.poll(() => printed.out).toContain('1 word found');
    computer.clock.advance(65_000);
    input.end();
    expect([await status, computer.rounds('Ada')]).toEqual([0, []]);
    const { out } = await computer.run('resume --player Ada', 'eat', 'exit');
    expect(out).toMatch(
      /1 word found:\nnote\nLetters: education.*\[2:55\] Next word starts with E/s,
    );
    expect(computer.rounds('Ada')).toMatchObject([{ score: 2, elapsed: 65_000 }]);
    expect((await computer.run('resume --player Ada')).status).toBe(2);
  });

  test('keep their spent guesses and their place in a word file, even past another round', async () => {
    const computer = new Computer();
    await computer.run(
      `scramble --words ${scratchFile('swamp\npirate\ndread\n')}`,
      'swamp',
      'y',
      'a',
      'b',
    );
    await computer.run('dabble', '0', 'n');
    expect((await computer.run('resume', 'c', 'y', 'dread')).out).toContain('Guess 3 of 3');
    const played = computer.rounds().map(({ puzzle, outcome }) => [puzzle.answer, outcome]);
    expect(played).toEqual([
      ['swamp', 'won'],
      [undefined, 'lost'],
      ['pirate', 'lost'],
      ['dread', 'won'],
    ]);
  });

  test('are mentioned when their word file is started again', async () => {
    const computer = new Computer();
    const args = `scramble --words ${scratchFile('swamp\npirate\n')}`;
    await computer.run(args, 'swamp', 'y');
    expect((await computer.run(args)).error).toContain('Word 2 of this file waits');
  });

  test('keep their own dictionary, and wait for it if it has gone', async () => {
    const computer = new Computer();
    const dictionary = scratchFile('trp\nprt\n');
    await computer.run(`precaution --dict ${dictionary}`, 'trp');
    expect((await computer.run('resume', 'prt')).out).toContain('2 words found');
    rmSync(dictionary);
    expect((await computer.run('resume')).error).toContain(dictionary);
    expect([...computer.player('guest').records.saves.all()]).toHaveLength(1);
  });
});

test('practice brings a lost word back, and rests it after a success', async () => {
  const computer = new Computer();
  await computer.run(`scramble --words ${scratchFile('pirate')}`, '0');
  expect(computer.player('guest').records.book()).toMatchObject([
    { word: 'pirate', meaning: expect.stringContaining('sea') },
  ]);
  expect((await computer.run('scramble --practice', 'pirate')).out).toContain('You won');
  expect((await computer.run('scramble --practice')).status).toBe(2);
  computer.clock.setDate('2026-06-16T08:00:00');
  expect((await computer.run('scramble --practice', 'pirate')).out).toContain('You won');
});

describe('a challenge', () => {
  const commandIn = (out: string) => /^wordtui (challenge \w+)$/m.exec(out)?.[1] ?? '';

  test.each([
    ['precaution --random --time 90', 'exit'],
    ['scramble --level hard', '0'],
    ['dabble --tabletop', '0'],
  ])(
    "deals a friend the same puzzle and rules as %s, whatever the friend's settings",
    async (args, giveUp) => {
      const [mine, friends] = [new Computer(), new Computer()];
      friends.player('guest').update('settings', () => ({ time: '120', level: 'easy' }));
      const { out } = await friends.run(commandIn((await mine.run(args, giveUp)).out), giveUp);
      expect(out).toMatch(/The score to beat: 0.*You matched/s);
      expect(friends.rounds()).toMatchObject(
        mine.rounds().map(({ puzzle, rules }) => ({ puzzle, rules })),
      );
    },
  );

  test('gives nothing away, and needs no dictionary to hold its answer', async () => {
    const { out } = await new Computer().run(
      `scramble --words ${scratchFile('qzxvk')}`,
      'qqqqq',
      'qzxvk',
    );
    expect(out.slice(out.lastIndexOf('wordtui Scramble'))).toMatch(
      /^wordtui Scramble \(Own words\)\n2\/3 ■□□□□ ■■■■■\nwordtui challenge \w+\n$/,
    );
    expect((await new Computer().run(commandIn(out), 'qzxvk')).out).toContain(
      "You beat your friend's 2 points.",
    );
  });

  test('between two Tabletop wins goes to the faster', async () => {
    const mine = new Computer();
    const { input, printed, status } = mine.converse(
      `dabble --tabletop --rack ${rack} --player Ada`,
    );
    await expect.poll(() => printed.out).toContain('[5:00]');
    mine.clock.advance(83_000);
    input.end(rackWords.join('\n'));
    await status;
    expect(printed.out).toContain('20/20 tiles · Solved in 1:23');
    expect((await new Computer().run(commandIn(printed.out), ...rackWords)).out).toContain(
      "You beat your friend's 102 points in 1:23.",
    );
  });

  test('played with a private dictionary asks for that dictionary', async () => {
    const command = commandIn(
      (await new Computer().run(`precaution --dict ${scratchFile('trp')}`, 'exit')).out,
    );
    expect((await new Computer().run(command)).error).toContain('--dict');
    expect(
      (await new Computer().run(`${command} --dict ${scratchFile('TRP\r\n', 'copy.txt')}`, 'trp'))
        .out,
    ).toContain('1 word found');
  });
});
