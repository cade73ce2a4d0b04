import type { Clock } from '../../engine/clock.ts';
import { type Key, KeyDecoder } from './keys.ts';

/** Far more than anyone types ahead, and few enough to get through in a few seconds. */
const mostKeysWaiting = 4000;
const quietAfterFlood = 200;

export type KeyboardHost = {
  /** Brings React up to date, so that the next key meets the screen that this one led to. */
  settle(): void;
  /** Keys that belong to the terminal, not to a screen. */
  control(name: 'interrupt' | 'suspend' | 'redraw'): void;
  report(notice: string): void;
};

/** Hands keys to the screens one at a time, in order, however fast they arrive. */
export class Keyboard {
  readonly #decoder: KeyDecoder;
  readonly #listeners = new Set<(key: Key) => void>();
  #waiting: Key[] = [];
  #draining: Promise<void> | undefined;
  #floodedUntil = Number.NEGATIVE_INFINITY;
  #isClosed = false;

  constructor(
    readonly clock: Clock,
    readonly host: KeyboardHost,
  ) {
    this.#decoder = new KeyDecoder(clock, (keys) => this.#enqueue(keys));
  }

  get hasKeysWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  /** Resolves when every key so far has been handled. */
  async read(chunk: string): Promise<void> {
    this.#decoder.read(chunk);
    await this.#draining;
  }

  listen(listener: (key: Key) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#isClosed = true;
    this.#waiting = [];
  }

  #enqueue(keys: Key[]): void {
    if (this.#isClosed) return;
    const now = this.clock.now();
    if (now < this.#floodedUntil || this.#waiting.length + keys.length > mostKeysWaiting) {
      this.#floodedUntil = now + quietAfterFlood;
      // A long paste ends at its closing mark, so keys that follow one are known to be typed.
      const isMarked = keys.some((key) => key.isPasted);
      this.#waiting = keys.filter((key) => key.name === 'interrupt' || (isMarked && !key.isPasted));
      this.host.report(`A paste of over ${mostKeysWaiting} characters was dropped.`);
    } else this.#waiting.push(...keys);
    this.#draining ??= this.#drain();
  }

  async #drain(): Promise<void> {
    do {
      const key = this.#waiting.shift();
      if (key) this.#deliver(key);
      // Timers, signals and further input all get their turn between two keys.
      await new Promise(setImmediate);
    } while (this.hasKeysWaiting);
    this.#draining = undefined;
  }

  #deliver(key: Key): void {
    if (key.name === 'interrupt' || key.name === 'suspend' || key.name === 'redraw') {
      this.host.control(key.name);
    } else for (const listener of [...this.#listeners]) listener(key);
    if (!this.#isClosed) this.host.settle();
  }
}
