import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder that wordtui is installed in. The bundle keeps this file's own URL. */
export const packageFolder = fileURLToPath(new URL('../..', import.meta.url));

/** The text of a file in `dict/`, which is always ASCII. */
export function readDictFile(name: string): string {
  return readFileSync(join(packageFolder, 'dict', name), 'latin1');
}
