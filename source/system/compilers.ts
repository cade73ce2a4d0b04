import { setFlagsFromString } from 'node:v8';

const turnedOff = (flag: string) => ({ forScreen: `--no-${flag}`, usual: `--${flag}` });

const changed = (flag: string, usual: number, forScreen: number) => ({
  forScreen: `--${flag}=${forScreen}`,
  usual: `--${flag}=${usual}`,
});

/** Garbage is then collected between keys, and seldom in the middle of a review. */
const earlySweep = changed('minor-gc-task-trigger', 80, 50);

/**
 * The optimiser takes a core from the key that wakes it, so it is kept for long jobs. Node 24 waits
 * long enough by itself. These go by release, since each has its own names and usual values.
 */
const byRelease: Record<number, (typeof earlySweep)[]> = {
  20: [earlySweep, changed('interrupt-budget', 67_584, 500_000)],
  22: [earlySweep, changed('invocation-count-for-turbofan', 3000, 20_000)],
  24: [earlySweep],
};

/** V8 is set for a program that works without rest. This one must start at once, and mostly waits. */
const flags = [
  // It marks React's and Ink's functions in the launcher's cache, and later starts stop to compile them.
  turnedOff('sparkplug'),
  // Ink's layout engine is small, and is best compiled once and whole.
  ...['wasm-lazy-compilation', 'wasm-dynamic-tiering', 'wasm-tier-up'].map(turnedOff),
  ...(byRelease[Number.parseInt(process.versions.node, 10)] ?? []),
];

/** Call before Ink is loaded. */
export function tuneCompilersForScreen(): void {
  for (const { forScreen } of flags) setFlagsFromString(forScreen);
  // The cache is written at exit, and serves only under the flags that it was written with.
  process.prependListener('exit', () => {
    for (const { usual } of flags) setFlagsFromString(usual);
  });
}
