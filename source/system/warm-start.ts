import { setFlagsFromString } from 'node:v8';

/**
 * V8's middle tier makes no key quicker. But it marks React's and Ink's functions in the launcher's
 * cache, and each later start would then stop to compile them.
 */
export function keepNextStartQuick(): void {
  setFlagsFromString('--no-sparkplug');
  // The cache is written at exit, and serves only under the flags that it was written with.
  process.prependListener('exit', () => setFlagsFromString('--sparkplug'));
}
