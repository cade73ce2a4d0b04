import fs from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from 'es-toolkit/util';
import { lockSync } from 'proper-lockfile';
import { ensureWritable } from './folders.ts';
import { withRetries } from './retry.ts';

const options = {
  realpath: false,
  /** A lock is held for milliseconds, so one this old was left by a process that was killed. */
  stale: 3000,
  /** A lock that cannot be removed goes stale, and must not undo what was done under it. */
  fs: Object.create(fs, {
    rmdirSync: { value: (path: string) => attempt(() => withRetries(() => fs.rmdirSync(path))) },
  }),
};

export function withLock<Value>(path: string, action: () => Value): Value {
  // proper-lockfile retries only in its asynchronous form.
  const release = withRetries(() => lockSync(path, options));
  try {
    return action();
  } finally {
    release();
  }
}

/** The same in the data folder, where a missing folder is made. A player's own may only be away. */
export function withDataLock<Value>(path: string, action: () => Value): Value {
  ensureWritable(dirname(path));
  return withLock(path, action);
}
