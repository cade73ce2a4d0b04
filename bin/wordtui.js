#!/usr/bin/env node
// Runs source/ from a bundle that is made on first use and kept in the user's cache folder.
// An install script would be simpler, but npm cannot install from git a package that has one.
// This file is CommonJS, which Node starts sooner than a module.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

/** @param {string} reason */
function stop(reason) {
  process.stderr.write(`wordtui ${reason}\n`);
  process.exit(1);
}

/** In a process of its own, so that the bundler's memory is not carried through the game. */
function build() {
  const packed = join(__dirname, 'program.js');
  // The published package comes with its bundle made.
  if (existsSync(packed)) return { code: readFileSync(packed, 'utf8'), inputs: [packed] };
  const { spawnSync } = require('node:child_process');
  const bundler = join(__dirname, 'bundle.mjs');
  const { status, stdout, stderr } = spawnSync(process.execPath, [bundler], { maxBuffer: 2 ** 26 });
  if (status !== 0) stop(`could not build itself. Has npm install been run?\n${stderr}`);
  return JSON.parse(stdout.toString());
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  stop(`needs Node 20.19 or a later 20, or 22.12 or later. This is ${process.versions.node}.`);
}

const cache = require('./cache.js');
const { stamp, bytes } = cache.read() ?? cache.keepBundle(build);
const command = `-${/^[a-z]*/.exec(process.argv[2] || '')}${process.stdout.isTTY ? '-tty' : ''}`;
const cachedData = cache.read(command, stamp)?.bytes;
const script = new Script(bytes.toString(), { filename: 'wordtui.js', cachedData });

/** Less new code than this is not worth a write. */
const leastGrowth = 1.02;
let kept = cachedData && !script.cachedDataRejected ? cachedData.length : 0;
function keepCode() {
  const fresh = script.createCachedData();
  if (fresh.length < leastGrowth * kept || process.exitCode) return;
  cache.write({ stamp, bytes: fresh }, command);
  kept = fresh.length;
}
// V8 compiles a function when it first runs, and throws that away once it has long been idle.
// So a game's code is kept after its first frame, and only a command's when it is over.
if (process.stdout.isTTY) setImmediate(keepCode).unref();
process.on('exit', () => kept || keepCode());

script
  .runInThisContext()(require, join(__dirname, '../source/storage'))
  .catch((/** @type {Error} */ error) => stop(`could not start: ${error.message}`));
