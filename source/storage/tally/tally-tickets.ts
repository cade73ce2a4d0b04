import { accessSync, existsSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { FinishedRound } from '../../engine/record.ts';
import { withRetries } from '../files/retry.ts';
import { Results } from './results-file.ts';

// A results file has no room for the ids of its rounds. So a round gets an empty file beside it,
// which is given the new tally and renamed over it: a ticket that is gone has been counted.

export function ticketFor(path: string, { id }: FinishedRound): string {
  return join(dirname(path), `.${basename(path)}.${id}`);
}

export function issueTicket(path: string, round: FinishedRound): void {
  withRetries(() => writeFileSync(ticketFor(path, round), ''));
}

export function redeemTicket(path: string, round: FinishedRound): void {
  // This throws while the folder is away, when a missing ticket proves nothing.
  accessSync(dirname(path));
  if (existsSync(ticketFor(path, round))) resultsWith(path, [round]).save(ticketFor(path, round));
}

/** A results file with these rounds counted in it, but not yet saved. */
export function resultsWith(path: string, rounds: readonly FinishedRound[]): Results {
  const results = new Results(path);
  for (const { outcome } of rounds) {
    if (outcome === 'won') results.won();
    else results.lost();
  }
  return results;
}
