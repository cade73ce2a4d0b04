import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function scratchFolder(): string {
  return mkdtempSync(join(process.env.WORDTUI_TEST_SCRATCH ?? tmpdir(), 'case-'));
}

export function scratchFile(content: string | Uint8Array, name = 'words.txt'): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

export function filesIn(folder: string): string[] {
  const names = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  return names.map((name) => join(folder, name)).filter((path) => statSync(path).isFile());
}

export function contentsOf(folder: string): Record<string, string> {
  return Object.fromEntries(filesIn(folder).map((path) => [path, readFileSync(path, 'utf8')]));
}

/** The small count, or the full one under WORDTUI_FULL=1. */
export function howMany(small: number, full: number): number {
  return process.env.WORDTUI_FULL ? full : small;
}

/** Prints a figure that the manual quotes, under WORDTUI_FULL=1. */
export function report(name: string, figure: unknown): void {
  if (process.env.WORDTUI_FULL) console.log(name, figure);
}
