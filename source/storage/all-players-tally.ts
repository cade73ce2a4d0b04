import { existsSync } from 'node:fs';
import { writeFileSync as writeWhole } from 'atomically';
import type { Tally } from '../progress/summary.ts';
import { InputError } from '../text/input-error.ts';
import { setAside } from './folders.ts';
import { withDataLock } from './lock.ts';
import type { Notices } from './notices.ts';
import { parseResults } from './results-format.ts';
import { formatVersion, NewerFormatError } from './store.ts';
import { readTextFile } from './text-file.ts';

/**
 * Makes sure that a game's all-players tally is a sound results file. One that is missing or
 * damaged starts again from `recount`, the sum of the players' own results.
 */
export function prepareTally(path: string, recount: () => Tally, notices: Notices): void {
  if (isSound(path)) return;
  withDataLock(path, () => {
    if (isSound(path)) return;
    if (existsSync(path)) setAside(path, notices);
    const { rounds, wins, losses } = recount();
    writeWhole(path, `${rounds}\n${wins}\n${losses}\nwordtui tally, version ${formatVersion}\n`);
  });
}

function isSound(path: string): boolean {
  if (!existsSync(path)) return false;
  const text = readTextFile(path);
  const version = Number(/^wordtui tally, version (\d+)/m.exec(text)?.[1]);
  if (version > formatVersion) throw new NewerFormatError(path);
  try {
    parseResults(text, path);
    return version >= 1;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
