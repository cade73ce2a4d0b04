import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Computer } from '../support/computer.tsx';
import { rack, sorted } from '../support/rounds.ts';
import { contentsOf, scratchFile, scratchFolder } from '../support/scratch.ts';

describe('bad input gets one line, status 2, and changes nothing', () => {
  test.each([
    ['--colour', "unknown option '--colour'"],
    ['scrabble', "unknown command 'scrabble'"],
    ['dabble --level easy', "unknown option '--level'"],
    ['dabble extra', 'too many arguments'],
    ['scramble --level impossible', 'easy, normal, hard'],
    ['scramble --words missing.txt', 'missing.txt: there is no such file'],
    [`scramble --words ${scratchFolder()}`, 'not a file'],
    [`scramble --words ${scratchFile('aaa\nb\n')}`, 'no word that can be scrambled'],
    [`scramble --results ${scratchFile('3\n1\n1\n')}`, 'do not add up'],
    ['scramble --results no/such/results.txt', 'no such folder'],
    ['scramble --practice', 'No words are due'],
    ['--dict missing.txt', 'missing.txt'],
    [`precaution --dict ${scratchFile('')}`, 'holds no words'],
    [`precaution --dict ${scratchFile('zzz')}`, 'No dictionary word'],
    [`dabble --dict ${scratchFile('at\ndog\n')}`, 'Dabble needs words of'],
    ['dabble --rack abc', 'A rack has 20 letters, and this one has 3'],
    [`dabble --rack ${'z'.repeat(20)}`, 'no word of 2 letters'],
    ['dabble --tabletop --rack qqqqqqqqqplanetsaeio', 'no five words use every tile'],
    ['precaution --word xq', 'No dictionary word'],
    ['precaution --word r2d2', 'made of letters'],
    [`precaution --word ${'a'.repeat(31)}`, 'limit is 30'],
    ['precaution --word tea --random', 'cannot be used with'],
    ['precaution --time 0', '--time takes'],
    ['precaution --time soon', '--time takes'],
    ['precaution --time 5 --untimed', 'cannot be used with'],
    [`precaution --player ${'n'.repeat(41)}`, 'at most 40'],
    ['precaution --player \x1b[2J', 'control characters'],
    ['resume', 'no unfinished round'],
    ['daily --date 2026-06-16', 'in the future'],
    ['daily --date 2026-02-30', 'not a date'],
    ['challenge w1nonsense', 'mistyped'],
    ['solve', 'missing required argument'],
    ['solve abc --game tabletop', 'A rack has 20 letters'],
    ['stats --json --csv', 'cannot be used with'],
  ])('%s', async (args, cause) => {
    const computer = new Computer();
    await computer.run('precaution', 'exit');
    const before = contentsOf(computer.folder);
    const { status, out, error } = await computer.run(args);
    expect([status, out]).toEqual([2, '']);
    expect(error).toMatch(/^wordtui: [ -~\ufffd]+\n$/);
    expect(error).toContain(cause);
    expect(contentsOf(computer.folder)).toEqual(before);
  });
});

describe('solve', () => {
  const computer = new Computer();
  const dict = `--dict ${scratchFile('tea\nate\neat\nat\nten\nnet\nrape\n')}`;

  test('precaution is the default', async () => {
    const { words, chain } = await computer.json(`solve Precaution --json ${dict}`);
    expect([words, chain.length]).toEqual([['ate', 'eat', 'net', 'tea', 'ten'], 5]);
  });

  test('scramble gives every anagram, or none', async () => {
    expect(await computer.json(`solve tea --game scramble --json ${dict}`)).toEqual({
      words: ['ate', 'eat', 'tea'],
    });
    expect(await computer.run('solve xqz --game scramble --json')).toMatchObject({
      status: 0,
      out: '{"words":[]}\n',
    });
  });

  test('dabble gives null where a length has no word', async () => {
    expect(await computer.json(`solve ${rack} --game dabble --json ${dict}`)).toEqual({
      best: [{ word: 'at', score: 6 }, { word: 'ate', score: 9 }, null, null, null],
      total: 15,
    });
  });

  test('tabletop uses every tile, or says that nothing does', async () => {
    const { words } = await computer.json(`solve ${rack} --game tabletop --json`);
    expect(sorted(words.join(''))).toBe(sorted(rack));
    expect(await computer.json(`solve ${rack} --game tabletop --json ${dict}`)).toEqual({
      words: null,
    });
    expect((await computer.run(`solve ${rack} --game tabletop ${dict}`)).out).toContain(
      'no solution',
    );
  });
});

test('define leads to the base word, and says when it has nothing', async () => {
  const computer = new Computer();
  expect((await computer.run('define MICE')).out).toMatch(/^mice\n1\. noun \(mouse\): .*rodent/);
  expect((await computer.run('define xqzt')).out).toContain('No definition');
});

test('define suggests the word that was meant, and keeps only real ones', async () => {
  const computer = new Computer();
  expect((await computer.run('define recieve')).out).toContain('Did you mean receive?');
  expect((await computer.run('define seperate')).out).toContain('Did you mean separate?');
  expect(await computer.run('define recieve --keep')).toMatchObject({ status: 2, out: '' });
  expect((await computer.run('define Receive --keep --player Ada')).out).toContain(
    'is in your word book',
  );
  expect(computer.player('Ada').records.book()).toMatchObject([{ word: 'receive' }]);
});

describe('stats', () => {
  test('reports one player or everyone, and ranks only like with like', async () => {
    const computer = new Computer();
    await computer.run('precaution --player Ada', 'trip', 'exit');
    await computer.run('precaution --player Bob', 'trip', 'print', 'exit');
    await computer.run('precaution --player Ada --untimed', 'trip', 'print', 'tear', 'exit');
    const { games } = await computer.json('stats --json --player ada');
    expect(games.precaution).not.toHaveProperty('wins');
    expect(games).toMatchObject({
      precaution: { rounds: 2 },
      dabble: { rounds: 0, wins: 0, losses: 0 },
    });
    expect((await computer.json('stats --all --json')).games.precaution.rounds).toBe(3);
    expect((await computer.run('stats --all')).out).toMatch(
      /Classic, 4:00\n.*\n1\. Bob +2 .*\n2\. Ada +1 /,
    );
  });

  test('a hinted round counts, but sets no best', async () => {
    const computer = new Computer();
    await computer.run('precaution', 'trip', 'exit');
    const hinted = await computer.run(
      'precaution',
      '/hint',
      'trip',
      'print',
      'tear',
      '/undo',
      'exit',
    );
    expect(hinted.out).toContain('Played with 1 hint, 1 undo, so it sets no personal best.');
    expect((await computer.json('stats --json')).games.precaution.byRules).toMatchObject([
      { rounds: 2, best: 1, average: 1.5 },
    ]);
    expect((await computer.run('precaution', 'trip', 'print', 'exit')).out).toContain(
      'A new personal best!',
    );
  });

  test('CSV has every round, and a formula stays text', async () => {
    const computer = new Computer();
    await computer.run('precaution --player =1+1', 'trip', 'print', 'exit');
    const [header, row] = (await computer.run('stats --csv')).out.split('\n');
    expect(header).toBe(
      'player,finished,day,game,rules,daily,letters,answer,outcome,score,seconds,hints,undos,words,grade',
    );
    expect(row).toMatch(
      /^'=1\+1,.*,2026-06-15,precaution,"Classic, 4:00",,precaution,,done,2,0,0,0,trip print,\d+$/,
    );
  });
});

test('the manual names every command and option that --help does', async () => {
  const computer = new Computer();
  const manual = readFileSync('docs/commands.md', 'utf8');
  const commands = (await computer.run('--help')).out.match(/(?<=^ {2})[a-z]+/gm) ?? [];
  const all = [...commands, 'list add', 'list report'];
  const helps = await Promise.all(all.map((command) => computer.run(`${command} --help`)));
  const flags = (text: string) => [...new Set(text.match(/--[a-z]+/g))].sort();
  expect(commands).toHaveLength(12);
  expect(commands.filter((command) => !manual.includes(`wordtui ${command}`))).toEqual([]);
  expect(flags(manual)).toEqual(flags(helps.map(({ out }) => out).join()));
});
