import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder that wordtui is installed in. The bundle is told where this file is. */
export const packageFolder = join(import.meta.dirname, '../..');

export const dictPath = (name: string) => join(packageFolder, 'dict', name);

/** The text of a file in `dict/`, which is always ASCII. */
export function readDictFile(name: string): string {
  return readFileSync(dictPath(name), 'latin1');
}
