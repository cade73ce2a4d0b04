import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../files/folders.ts';
import { packageFolder } from '../package-files.ts';

/** The licences of the word lists, whole, as their terms require. */
export function readLicences(): { name: string; text: string }[] {
  const folder = join(packageFolder, 'dict', 'licences');
  return namesIn(folder).map((file) => ({
    name: file.replace(/\.txt$/, ''),
    text: readFileSync(join(folder, file), 'utf8'),
  }));
}
