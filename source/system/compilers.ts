import { setFlagsFromString } from 'node:v8';

/** What V8 does by default that slows the screen's start. */
const slowToStart = [
  // It stops to compile each function that the launcher's cache marks as much used.
  'sparkplug',
  // Ink's layout engine is small, and is best compiled once and whole.
  'wasm-lazy-compilation',
  'wasm-dynamic-tiering',
  'wasm-tier-up',
];

/** Call before Ink is loaded. */
export function tuneCompilersForScreen(): void {
  for (const flag of slowToStart) setFlagsFromString(`--no-${flag}`);
  // Once the first frame is drawn, it makes keys quicker.
  setImmediate(() => setFlagsFromString('--sparkplug'));
  // The cache is written at exit, and serves only under the flags that it was written with.
  process.prependListener('exit', () => {
    for (const flag of slowToStart) setFlagsFromString(`--${flag}`);
  });
}
