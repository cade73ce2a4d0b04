import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder that wordtui is installed in. The bundle keeps this file's own URL. */
export const packageFolder = fileURLToPath(new URL('../..', import.meta.url));

export const dictPath = (name: string) => join(packageFolder, 'dict', name);

/** The text of a file in `dict/`, which is always ASCII. */
export function readDictFile(name: string): string {
  return readFileSync(dictPath(name), 'latin1');
}
