import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { environmentFor, launcher, RealTerminal, runProgram } from '../support/real-program.ts';
import { filesIn, scratchFile, scratchFolder } from '../support/scratch.ts';

/** A copy of the program, with a cache and one library of its own. */
function installCopy() {
  const [copy, cache] = [scratchFolder(), scratchFolder()];
  for (const name of ['bin', 'source', 'package.json'])
    cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve('dict'), join(copy, 'dict'), 'junction');
  mkdirSync(join(copy, 'node_modules'));
  for (const name of readdirSync('node_modules').map((name) => join('node_modules', name))) {
    if (name.endsWith('commander')) cpSync(name, join(copy, name), { recursive: true });
    else symlinkSync(resolve(name), join(copy, name), 'junction');
  }
  const help = async (XDG_CACHE_HOME = cache, NODE_OPTIONS = '') => {
    const env = environmentFor(scratchFolder(), { XDG_CACHE_HOME, NODE_OPTIONS });
    const { out, error } = await runProgram(['--help'], env, '', join(copy, 'bin/wordtui.js'));
    return out + error;
  };
  const edit = (name: string, from: string, to: string) =>
    writeFileSync(join(copy, name), readFileSync(join(copy, name), 'utf8').replaceAll(from, to));
  // As npm does it: the old folder is moved aside, and a new one takes its place.
  const reinstall = (name: string) => {
    renameSync(join(copy, name), join(copy, 'retired'));
    cpSync(join(copy, 'retired'), join(copy, name), { recursive: true });
  };
  return { copy, cache, help, edit, reinstall };
}

test('it survives racing first starts, and a damaged or unwritable cache', async () => {
  const { cache, help } = installCopy();
  const [usual = '', racing] = await Promise.all([help(), help()]);
  expect([usual.includes('jumbled word'), racing]).toEqual([true, usual]);
  const damages = [
    (bytes: Buffer) =>
      bytes.map((byte, at) => (at > bytes.length - 200_000 && at % 97 === 0 ? ~byte : byte)),
    (bytes: Buffer) => bytes.subarray(0, 5000),
  ];
  for (const damage of damages) {
    for (const path of filesIn(cache)) writeFileSync(path, damage(readFileSync(path)));
    expect(await help()).toBe(usual);
  }
  const isWhole = () => filesIn(cache).map((path) => readFileSync(path).length > 5000);
  expect([isWhole(), await help(scratchFile(''))]).toEqual([[true, true], usual]);
});

test('it notices a change to the source or to a library, and prints no source on a fault', async () => {
  const { help, edit, reinstall } = installCopy();
  await help();
  edit('node_modules/commander/lib/help.js', 'Usage:', 'Use:');
  reinstall('node_modules/commander');
  expect(await help()).toContain('Use: wordtui');
  edit('source/games/scramble/index.ts', 'jumbled', 'muddled');
  expect(await help()).toContain('muddled word');
  edit('source/games/index.ts', 'export const', "throw new Error('planted');\nexport const");
  expect(await help()).toBe('wordtui could not start: planted\n');
});

test('a file that is saved while the bundle is being made is in the next one', async () => {
  const { copy, cache, help } = installCopy();
  const editor = scratchFile(
    `const [fs, processes] = [require('node:fs'), require('node:child_process')];
    const { spawnSync } = processes;
    const path = ${JSON.stringify(join(copy, 'source/games/scramble/index.ts'))};
    processes.spawnSync = (...args) => {
      const made = spawnSync(...args);
      fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replaceAll('jumbled', 'muddled'));
      return made;
    };`,
    'editor.cjs',
  );
  expect(await help(cache, `-r ${editor}`)).toContain('jumbled word');
  expect(await help()).toContain('muddled word');
});

describe('compiled code', () => {
  /** Each run says how much of the cache V8 took. `age` collects garbage as minutes of play would. */
  function installation() {
    const own = environmentFor(scratchFolder(), { XDG_CACHE_HOME: scratchFolder() });
    const log = scratchFile('');
    const spy = (extra: string) =>
      scratchFile(
        `const vm = require('node:vm');
        function age() {
          for (let count = 0; count < 100; count++) globalThis.junk = Buffer.allocUnsafe(2 ** 27);
        }
        vm.Script = class extends vm.Script {
          constructor(code, options) {
            super(code, options);
            const taken = this.cachedDataRejected === false ? options.cachedData.length : 0;
            require('node:fs').writeFileSync(${JSON.stringify(log)}, String(taken));
            ${extra};
          }
        };`,
        'spy.cjs',
      );
    const inTerminal = async (args: string[], shown: string, extra = '', signal?: string) => {
      const env = { ...own, NODE_OPTIONS: `-r ${spy(extra)}` };
      const terminal = new RealTerminal(process.execPath, [launcher, ...args], env);
      await expect.poll(terminal.text).toContain(shown);
      if (signal) terminal.program.kill(signal);
      else terminal.type('\x03');
      await terminal.ended;
      return Number(readFileSync(log, 'utf8'));
    };
    const define = async (flags = '') => {
      await runProgram(['define', 'cat'], { ...own, NODE_OPTIONS: `${flags} -r ${spy('')}` });
      return Number(readFileSync(log, 'utf8'));
    };
    const menu = (extra?: string) => inTerminal(['--player', 'Ada'], 'Quit', extra);
    return { inTerminal, menu, define };
  }

  test('of the menu is there at the next start, however long the game went on', async () => {
    const [brief, long] = [installation(), installation()];
    await Promise.all([brief.menu(), long.menu("process.prependListener('exit', age)")]);
    const usual = await brief.menu();
    expect(usual).toBeGreaterThan(0);
    expect((await long.menu()) / usual).toBeGreaterThan(0.95);
  });

  test('is kept when the window is closed, and V8 takes it at the next start', async () => {
    const { inTerminal, menu } = installation();
    await inTerminal(['--player', 'Ada'], 'Quit', '', 'SIGHUP');
    expect(await menu()).toBeGreaterThan(0);
  });

  test('grows to hold a first frame that it lacks, and holds no other command', async () => {
    const { inTerminal, menu, define } = installation();
    await inTerminal(['--version'], '.');
    const withoutMenu = await menu();
    expect(await menu()).toBeGreaterThan(1.5 * withoutMenu);
    expect(await define()).toBe(0);
    expect(await define()).toBeLessThan(await menu());
  });

  test('is made anew when V8 refuses it', async () => {
    const { define } = installation();
    const otherFlags = '--stack-trace-limit=20';
    const taken = [
      await define(),
      await define(),
      await define(otherFlags),
      await define(otherFlags),
    ];
    expect(taken.map((size) => size > 0)).toEqual([false, true, false, true]);
  });
});

test.each([
  ['18.20.4', 1],
  ['20.18.3', 1],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('Node %s gives status %i', async (version, status) => {
  const hook = scratchFile(
    `Object.defineProperty(process.versions, 'node', { value: '${version}' });`,
    'hook.cjs',
  );
  const env = environmentFor(scratchFolder(), { NODE_OPTIONS: `-r ${hook}` });
  expect(await runProgram(['--version'], env)).toMatchObject({
    status,
    error: status ? expect.stringMatching(/^wordtui needs Node [^\n]+\n$/) : '',
  });
});

test('every library is pinned, so that a player bundles what was tested', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(Object.values(dependencies).filter((range) => !/^[\d.]+$/.test(String(range)))).toEqual(
    [],
  );
});

test('a shell is told the commands, flags and choices, and may offer files where there are none', async () => {
  const env = environmentFor(scratchFolder());
  const offers = async (...words: string[]) =>
    (await runProgram(['complete', '--', ...words], env)).out.match(/^\S+/gm);
  expect(await offers('da')).toEqual(['dabble', 'daily', ':0']);
  expect(await offers('scramble', '--le')).toEqual(['--level', ':0']);
  expect(await offers('dabble', '--computer', '')).toEqual(['easy', 'normal', 'hard', ':0']);
  expect(await offers('scramble', '--words', '')).toEqual([':0']);
  expect((await runProgram(['--plain', 'complete', 'bash'], env)).out).toContain('complete -F');
});
