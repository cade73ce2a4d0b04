import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Tally } from '../engine/summary.ts';
import { plural } from '../engine/text.ts';
import { uniqueId } from '../system/unique-id.ts';
import { withLock } from './lock.ts';
import { parseResults, type ResultsText } from './results-format.ts';
import { readTextFile } from './text-file.ts';

/** A tally of rounds, wins and losses in a classic results file, safe to share between processes. */
export class Results implements Tally {
  readonly path: string;
  #stored: Tally;
  #unsaved = { wins: 0, losses: 0 };

  constructor(file: string) {
    this.path = realPath(file);
    this.#stored = this.#read().tally;
  }

  get rounds(): number {
    return this.wins + this.losses;
  }

  get wins(): number {
    return this.#stored.wins + this.#unsaved.wins;
  }

  get losses(): number {
    return this.#stored.losses + this.#unsaved.losses;
  }

  won(): void {
    this.#unsaved.wins++;
  }

  lost(): void {
    this.#unsaved.losses++;
  }

  /**
   * Adds the unsaved counts to what the file holds now. The new text is written to `ticket`, which
   * then replaces the file, so a ticket that is gone proves that its counts were saved.
   */
  save(ticket = ticketFor(this.path, uniqueId())): void {
    withLock(this.path, () => {
      const { tally, rewrite } = this.#read();
      this.#stored = tally;
      const exists = existsSync(this.path);
      if (exists) accessSync(this.path, constants.W_OK);
      writeFileSync(ticket, rewrite(this), { flush: true });
      if (exists) chmodSync(ticket, statSync(this.path).mode);
      renameSync(ticket, this.path);
    });
    this.#stored = { rounds: this.rounds, wins: this.wins, losses: this.losses };
    this.#unsaved = { wins: 0, losses: 0 };
  }

  toString(): string {
    return describeTally(this);
  }

  #read(): ResultsText {
    return parseResults(existsSync(this.path) ? readTextFile(this.path) : '', this.path);
  }
}

export function describeTally({ rounds, wins, losses }: Tally): string {
  return `${plural(rounds, 'round')}, ${plural(wins, 'win')}, ${plural(losses, 'loss', 'losses')}`;
}

export function ticketFor(file: string, roundId: string): string {
  const path = realPath(file);
  return join(dirname(path), `.${basename(path)}.${roundId}`);
}

/** Two names for one file must share one lock, and a link must stay a link. */
function realPath(file: string): string {
  return existsSync(file) ? realpathSync(file) : resolve(file);
}
