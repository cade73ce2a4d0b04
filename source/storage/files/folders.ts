import { accessSync, constants, existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import type { Notices } from './notices.ts';
import { withRetries } from './retry.ts';

/** Fails at once on a read-only folder, where conf would go on trying for a second. */
export function ensureWritable(folder: string): void {
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
}

export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** The names of a folder's stored files, without `.json`. */
export function storedNamesIn(folder: string): string[] {
  return namesIn(folder).flatMap((name) => /^([a-z0-9-]+)\.json$/.exec(name)?.[1] ?? []);
}

/** Moves a damaged file to a name that nothing else will ever write to. */
export function setAside(path: string, notices: Notices): void {
  let attempt = 1;
  while (existsSync(`${path}.damaged-${attempt}`)) attempt++;
  withRetries(() => renameSync(path, `${path}.damaged-${attempt}`));
  notices.add(`A damaged file was set aside as ${path}.damaged-${attempt}`);
}
