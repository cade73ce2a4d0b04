import { attempt } from 'es-toolkit/util';

export const canSuspend = process.platform !== 'win32';

/** Every signal that ends a process unless it is caught. A system that lacks one never sends it. */
// biome-ignore format: a list
const fatalSignals: NodeJS.Signals[] = [
  'SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK', 'SIGUSR2', 'SIGALRM', 'SIGVTALRM',
  'SIGXCPU', 'SIGIO', 'SIGPWR', 'SIGSTKFLT', 'SIGSYS', 'SIGTRAP', 'SIGABRT',
];

const cleanups: (() => void)[] = [];

/** Runs `cleanup` however the process ends, short of `kill -9`. The last one added runs first. */
export function beforeEnding(cleanup: () => void): void {
  if (cleanups.length === 0) {
    process.prependListener('exit', cleanUp);
    for (const signal of fatalSignals) process.prependListener(signal, () => dieBy(signal));
  }
  cleanups.unshift(cleanup);
}

export function cleanUp(): void {
  // Restoring a terminal that has gone throws or comes back here, and the save must still happen.
  const cleanup = cleanups.shift();
  try {
    cleanup?.();
  } finally {
    if (cleanup) cleanUp();
  }
}

/** Exiting normally on a closed terminal aborts Node 20, and a parent should see the real cause. */
export function dieBy(signal: NodeJS.Signals): void {
  cleanUp();
  // Exit hooks remove our marker and keep a first run's code, and many only ever close the window.
  attempt(() => process.emit('exit', 1));
  process.removeAllListeners(signal);
  // Windows can raise no other fatal signal.
  process.kill(process.pid, canSuspend ? signal : 'SIGTERM');
}

/** Calls `before` when the process is told to stop, and `after` once it is continued. */
export function aroundSuspending(before: () => void, after: () => void): void {
  if (!canSuspend) return;
  const suspend = () => {
    before();
    process.off('SIGTSTP', suspend);
    // With no listener the signal stops us, and this call returns only on `fg`.
    process.kill(process.pid, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    after();
  };
  process.on('SIGTSTP', suspend);
}
