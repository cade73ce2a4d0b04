import tab from '@bomb.sh/tab/commander';
import type { Command } from 'commander';

/** Adds `wordtui complete`, which a shell asks what may follow the words typed so far. */
export function addCompletion(program: Command): void {
  // The library always tells the shell to offer no file names, and 0 lets it where we offer nothing.
  Object.defineProperty(tab(program), 'directive', { get: () => 0, set() {} });
}
