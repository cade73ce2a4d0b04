import type { Clock } from '../../engine/clock.ts';
import { type Key, pasteWait } from './keys.ts';

/** Far more than a round's words, and few enough to get through in a few seconds. */
const longestPaste = 4000;

/** Where a terminal does not mark pastes, this many keys at once are one, and a silence ends it. */
const burst = 500;
const burstWait = 200;

/** Holds a paste back until all of it has come, so that one over the limit is dropped whole. */
export class PasteGate {
  #held: Key[] = [];
  #cancelWait: (() => void) | undefined;

  constructor(
    readonly clock: Clock,
    readonly pass: (keys: Key[]) => void,
    readonly report: (notice: string) => void,
  ) {}

  take(keys: readonly Key[]): void {
    this.#cancelWait?.();
    let isBurst = keys.length >= burst || this.#held.length > 0;
    for (const key of keys) {
      if (key.name === 'paste-end') {
        this.#release();
        isBurst = false;
      } else if (key.name === 'interrupt' || !(isBurst || key.isPasted)) this.pass([key]);
      else if (this.#held.length <= longestPaste) this.#held.push(key);
    }
    const [first] = this.#held;
    if (first)
      this.#cancelWait = this.clock.after(first.isPasted ? pasteWait : burstWait, () =>
        this.#release(),
      );
  }

  #release(): void {
    const held = this.#held;
    this.#held = [];
    if (held.length <= longestPaste) this.pass(held);
    else this.report(`A paste of over ${longestPaste} characters was dropped.`);
  }
}
