// Each installation has a file for its bundle, and one of V8's code for each command.
// A file is a checksum, a line of JSON, and then its bytes.
const fs = require('node:fs');
const { homedir } = require('node:os');
const { join } = require('node:path');
const { crc32 } = require('node:zlib');

function cacheFile(suffix = '') {
  const home = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache');
  return join(home, 'wordtui', `bundle-${crc32(__dirname)}${suffix}`);
}

/**
 * Changes whenever Node or this file does, or any that went into the bundle, ours or a library's.
 * One that was saved while the bundle was being made gets a time that will never match.
 * @param {string[]} inputs
 */
function stampOf(inputs, begun = Infinity) {
  const times = [__filename, ...inputs].map((path) => fs.statSync(path).ctimeMs);
  const sure = times.map((time) => (time > begun && time < Date.now() + 1 ? begun : time));
  return [process.version, process.arch, ...sure].join();
}

/** @typedef {{ stamp: string, inputs?: string[], bytes: Buffer }} Entry */

/**
 * Nothing where the file is missing, stale or damaged. V8 would crash on damaged code.
 * @type {(suffix?: string, stamp?: string) => Entry | undefined}
 */
function read(suffix, stamp) {
  try {
    const file = fs.readFileSync(cacheFile(suffix));
    if (file.readUInt32LE() !== crc32(file.subarray(4))) return undefined;
    const start = file.indexOf('\n', 4) + 1;
    const entry = { ...JSON.parse(file.toString('utf8', 4, start)), bytes: file.subarray(start) };
    return entry.stamp === (stamp ?? stampOf(entry.inputs)) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(entry: Entry, suffix?: string) => void} */
function write({ bytes, ...header }, suffix) {
  const file = Buffer.concat([Buffer.from(`0000${JSON.stringify(header)}\n`), bytes]);
  file.writeUInt32LE(crc32(file.subarray(4)));
  const draft = cacheFile(`.tmp-${process.pid}`);
  try {
    fs.mkdirSync(join(draft, '..'), { recursive: true, mode: 0o700 });
    fs.writeFileSync(draft, file);
    fs.renameSync(draft, cacheFile(suffix));
  } catch {
    // The game plays with the cache as it was, or without one.
    if (fs.existsSync(draft)) fs.rmSync(draft, { force: true });
  }
}

/** @param {() => { code: string, inputs: string[] }} build */
function keepBundle(build) {
  const begun = Date.now();
  const { code, inputs } = build();
  const entry = { stamp: stampOf(inputs, begun), inputs, bytes: Buffer.from(code) };
  write(entry);
  return entry;
}

module.exports = { read, write, keepBundle };
