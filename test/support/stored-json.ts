import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export const textOf = (path: string) => readFileSync(path, 'utf8');

export const jsonOf = (path: string): unknown => JSON.parse(textOf(path));

/** Writes text as it is and anything else as JSON, making the folders on the way. */
export function put(path: string, content: string | object): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}
