import fnv1a from '@sindresorhus/fnv1a';
import { InputError } from '../text/input-error.ts';
import { printable, quote } from '../text/printable.ts';
import { normalise } from '../words/letters.ts';

const longestName = 40;

export function checkName(text: string): string {
  const name = text.normalize('NFC').trim().replace(/ +/g, ' ');
  if (name === '') throw new InputError('A name cannot be empty.');
  if ([...name].length > longestName) {
    throw new InputError(`A name has at most ${longestName} characters.`);
  }
  if (printable(name) !== name) {
    throw new InputError(`A name cannot hold control characters, as ${quote(name)} does.`);
  }
  return name;
}

/** Names with the same key are one player. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toUpperCase().toLowerCase();
}

/** Safe on every file system whatever the name: the hash rules out `..`, `CON` and clashes. */
export function folderName(name: string, attempt: number): string {
  const readable =
    normalise(nameKey(name))
      .replace(/[^a-z0-9]/g, '')
      .slice(0, 20) || 'player';
  return `${readable}-${fnv1a(`${nameKey(name)}/${attempt}`, { size: 32 }).toString(36)}`;
}
