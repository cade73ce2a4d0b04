import { lockSync } from 'proper-lockfile';
import { errorCode } from './notices.ts';

/** A lock is held for milliseconds, so one this old was left by a process that was killed. */
const staleAfter = 3000;
const pauseBetweenTries = 4;
const mostTries = 15_000 / pauseBetweenTries;

/** Synchronous, so that no key or signal is handled between reading a file and writing it back. */
export function withLock<Value>(path: string, action: () => Value): Value {
  const release = acquire(path);
  try {
    return action();
  } finally {
    release();
  }
}

// proper-lockfile retries only in its asynchronous form.
function acquire(path: string): () => void {
  for (let tries = 1; ; tries++) {
    try {
      return lockSync(path, { realpath: false, stale: staleAfter });
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED' || tries === mostTries) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseBetweenTries);
    }
  }
}
