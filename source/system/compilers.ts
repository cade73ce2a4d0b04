import { setFlagsFromString } from 'node:v8';

/** What V8 does by default that slows the screen's start, and makes no key quicker. */
const needless = [
  // It marks React's and Ink's functions in the launcher's cache, and later starts stop to compile them.
  'sparkplug',
  // Ink's layout engine is small, and is best compiled once and whole.
  'wasm-lazy-compilation',
  'wasm-dynamic-tiering',
  'wasm-tier-up',
];

/** Call before Ink is loaded. */
export function tuneCompilersForScreen(): void {
  for (const flag of needless) setFlagsFromString(`--no-${flag}`);
  // The cache is written at exit, and serves only under the flags that it was written with.
  process.prependListener('exit', () => {
    for (const flag of needless) setFlagsFromString(`--${flag}`);
  });
}
