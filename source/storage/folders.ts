import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  writeFileSync,
} from 'node:fs';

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

/** Moves a damaged file to a name that nothing else will ever write to, and returns that name. */
export function setAside(path: string): string {
  let attempt = 1;
  while (existsSync(`${path}.damaged-${attempt}`)) attempt++;
  renameSync(path, `${path}.damaged-${attempt}`);
  return `${path}.damaged-${attempt}`;
}

/** A reader sees the old text or the new, never a part. */
export function replaceFile(path: string, text: string): void {
  const unfinished = `${path}.tmp-${process.pid}`;
  writeFileSync(unfinished, text);
  renameSync(unfinished, path);
}
