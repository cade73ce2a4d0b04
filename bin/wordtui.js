#!/usr/bin/env node
// Runs source/ from a bundle that is made on first use and kept in the user's cache folder.
// An install script would be simpler, but npm cannot install from git a package that has one.
// This file is CommonJS, and asks for few modules, because every start waits for it.
const fs = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

const root = join(__dirname, '..');
const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
const bundlesKept = 3;

/** Changes whenever the code is edited or installed again, or Node is. */
function stamp() {
  let newest = 0;
  let files = 0;
  /** @param {string} path */
  const visit = (path) => {
    const stats = fs.statSync(path);
    newest = Math.max(newest, stats.ctimeMs);
    files++;
    if (stats.isDirectory()) for (const name of fs.readdirSync(path)) visit(`${path}/${name}`);
  };
  for (const name of ['source', 'bin', 'package.json']) visit(join(root, name));
  const libraries = fs.statSync(join(root, 'node_modules'), { throwIfNoEntry: false });
  return `${newest}-${files}-${libraries?.ino}-${process.version}-${process.arch}`;
}

/**
 * The game plays without its cache, so a file that cannot be read or written is no error.
 * @template Value
 * @param {() => Value} action
 */
function ifPossible(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * Whole or not at all, even when two first starts race.
 * @param {string} name
 * @param {string | Buffer} content
 */
function keep(name, content) {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unfinished = join(folder, `${name}.${process.pid}`);
  fs.writeFileSync(unfinished, content, { flush: true });
  fs.renameSync(unfinished, join(folder, name));
}

function dropOldBundles() {
  const folders = fs.readdirSync(cache).map((name) => join(cache, name));
  folders.sort((one, other) => fs.statSync(other).mtimeMs - fs.statSync(one).mtimeMs);
  for (const old of folders.slice(bundlesKept)) fs.rmSync(old, { recursive: true, force: true });
}

/** In a process of its own, so that the bundler's memory is not carried through the game. */
function bundle() {
  const { status, stdout, stderr } = require('node:child_process').spawnSync(
    process.execPath,
    [join(__dirname, 'bundle.mjs')],
    { encoding: 'latin1', maxBuffer: 2 ** 26, stdio: ['ignore', 'pipe', 'pipe'] },
  );
  if (status !== 0) {
    process.stderr.write(`wordtui could not build itself. Has npm install been run?\n${stderr}`);
    process.exit(1);
  }
  ifPossible(() => keep('wordtui.js', stdout));
  ifPossible(dropOldBundles);
  return stdout;
}

/**
 * @param {string} code
 * @param {Buffer} [cachedData]
 */
function compile(code, cachedData) {
  const script = new Script(code, { filename: 'wordtui.js', cachedData });
  const start = script.runInThisContext();
  if (typeof start !== 'function') throw new Error('The bundle is damaged.');
  return {
    script,
    start,
    cachedSize: cachedData && !script.cachedDataRejected ? cachedData.length : 0,
  };
}

const home = () => ifPossible(() => require('node:os').homedir()) ?? root;
const cache = join(XDG_CACHE_HOME || LOCALAPPDATA || join(home(), '.cache'), 'wordtui', 'bundles');
const folder = join(cache, stamp());

// V8's compiled code is kept for each command, so that `solve` does not pay to load the screens'.
const command = /^[a-z]+$/.exec(process.argv[2] ?? '')?.[0] ?? 'menu';
const compiledName = `${command}-${process.stdout.isTTY ? 'terminal' : 'pipe'}.v8`;
const { script, start, cachedSize } =
  ifPossible(() =>
    compile(
      fs.readFileSync(join(folder, 'wordtui.js'), 'latin1'),
      ifPossible(() => fs.readFileSync(join(folder, compiledName))),
    ),
  ) ?? compile(bundle());

// The cache holds only the functions that have run, so a long run may have more to add to it.
process.on('exit', (status) => {
  if (status !== 0 || (cachedSize > 0 && process.uptime() < 0.3)) return;
  const compiled = script.createCachedData();
  if (compiled.length > 1.01 * cachedSize) ifPossible(() => keep(compiledName, compiled));
});
start(require, pathToFileURL(join(root, 'source', 'storage', 'package-files.ts')).href);
