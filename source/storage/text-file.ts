import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../text/input-error.ts';
import { printable } from '../text/printable.ts';
import { describeFailure } from './notices.ts';

/** A player's text file, decoded as a browser would: by its byte-order mark, if it has one. */
export function readTextFile(path: string, megabytes = 50): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error('it is not a file.');
    if (stats.size > megabytes * 1e6) throw new Error(`it is over the limit of ${megabytes} MB.`);
    const bytes = readFileSync(path);
    return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  } catch (error) {
    throw new InputError(printable(`Cannot read ${path}: ${describeFailure(error)}`));
  }
}

export const lineBreak = /\r\n|[\n\r\u0085\u2028\u2029]/;
