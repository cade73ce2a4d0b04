import { readFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { errorCode } from './notices.ts';

/** Whether the process that had this id at the time `seenAt` is still there. */
export function isRunning(pid: number, seenAt: number): boolean {
  // After a restart the same number belongs to some other process.
  if (seenAt < Date.now() - uptime() * 1000) return false;
  try {
    process.kill(pid, 0);
    // A killed process answers until its parent collects it, which in a container may be never.
    return (
      process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'latin1'))
    );
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
