import type { Clock } from './clock.ts';

/** A running stopwatch is read every second, so a longer silence means that the machine slept. */
const longestSilence = 2500;

type Listeners = { onSecond(): void; onSleep(): void };

/** Time spent playing: read from the monotonic clock, never summed from ticks. */
export class Stopwatch {
  #elapsed: number;
  #lastReading: number | undefined;
  #slept = false;
  #cancelTick: (() => void) | undefined;

  constructor(
    readonly clock: Clock,
    elapsed: number,
    readonly listeners: Listeners,
  ) {
    this.#elapsed = elapsed;
  }

  get running(): boolean {
    return this.#lastReading !== undefined;
  }

  get elapsed(): number {
    if (this.#lastReading !== undefined) {
      const now = this.clock.now();
      if (now - this.#lastReading > longestSilence) this.#slept = true;
      else this.#elapsed += now - this.#lastReading;
      this.#lastReading = now;
    }
    return this.#elapsed;
  }

  start(): void {
    if (this.running) return;
    this.#lastReading = this.clock.now();
    this.#slept = false;
    this.#scheduleTick();
  }

  stop(): void {
    this.#elapsed = this.elapsed;
    this.#lastReading = undefined;
    this.#cancelTick?.();
  }

  #scheduleTick(): void {
    this.#cancelTick = this.clock.after(Math.ceil(1000 - (this.elapsed % 1000)), () => {
      this.#scheduleTick();
      if (this.#slept) this.listeners.onSleep();
      else this.listeners.onSecond();
    });
  }
}
