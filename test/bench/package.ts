import { execFileSync, execSync } from 'node:child_process';
import { join } from 'node:path';
import { scratch } from './measure.ts';

const tarball = String(execFileSync(process.execPath, ['bin/pack.mjs', scratch])).trim();
execSync(`npm install --offline --silent --prefix . "${tarball}"`, { cwd: scratch });

/** The published package, installed as a player would have it. */
export const launcher = join(scratch, 'node_modules/wordtui/bin/wordtui.js');
