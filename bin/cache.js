// One file for each installation: a checksum, a line of JSON, the bundle, and V8's code for it.
const fs = require('node:fs');
const { homedir } = require('node:os');
const { dirname, join } = require('node:path');
const { crc32 } = require('node:zlib');

function cacheFile() {
  const home = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache');
  return join(home, 'wordtui', `bundle-${crc32(__dirname)}`);
}

/**
 * Changes whenever Node does, or any file that went into the bundle, ours or a library's.
 * @param {string[]} inputs
 */
function stampOf(inputs) {
  return [process.version, process.arch, ...inputs.map((path) => fs.statSync(path).ctimeMs)].join();
}

/**
 * `cachedData` holds the functions that ran during `starts`.
 * @typedef {{ code: string, inputs: string[], stamp: string, starts?: string[], cachedData?: Buffer }} Bundle
 */

/** @type {(made: { code: string, inputs: string[] }) => Bundle} */
const stamped = (made) => ({ ...made, stamp: stampOf(made.inputs) });

/**
 * Nothing where the cache is missing, stale or damaged. V8 would crash on damaged code.
 * @returns {Bundle | undefined}
 */
function read() {
  try {
    const file = fs.readFileSync(cacheFile());
    if (file.readUInt32LE() !== crc32(file.subarray(4))) return undefined;
    const start = file.indexOf('\n', 4) + 1;
    const header = JSON.parse(file.toString('utf8', 4, start));
    if (header.stamp !== stampOf(header.inputs)) return undefined;
    const end = start + header.size;
    return { ...header, code: file.toString('utf8', start, end), cachedData: file.subarray(end) };
  } catch {
    return undefined;
  }
}

/** @param {Required<Bundle>} bundle */
function write({ code, cachedData, ...header }) {
  const text = Buffer.from(code, 'utf8');
  const head = Buffer.from(`0000${JSON.stringify({ ...header, size: text.length })}\n`);
  const file = Buffer.concat([head, text, cachedData]);
  file.writeUInt32LE(crc32(file.subarray(4)));
  const draft = `${cacheFile()}.tmp-${process.pid}`;
  try {
    fs.mkdirSync(dirname(cacheFile()), { recursive: true, mode: 0o700 });
    fs.writeFileSync(draft, file);
    fs.renameSync(draft, cacheFile());
  } catch {
    // The game plays with the cache as it was, or without one.
    if (fs.existsSync(draft)) fs.rmSync(draft, { force: true });
  }
}

module.exports = { read, write, stamped };
