import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoize } from 'es-toolkit/function';

/** The folder that wordtui is installed in. The bundle is told where this file is. */
export const packageFolder = join(import.meta.dirname, '../..');

export const dictPath = (name: string) => join(packageFolder, 'dict', name);

/** Asked for text, Node would read it 8 KB at a time. */
export const readDictFile = memoize((name: string) => readFileSync(dictPath(name)).toString());
