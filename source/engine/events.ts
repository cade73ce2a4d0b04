/** `progress` is anything that a save must keep; `view` changes only what is shown. */
export type PlayEvent = 'progress' | 'second' | 'view' | 'end';

/** How a round or a match tells the screen and the disk that it has changed. */
export class PlayEvents {
  /** Changes whenever anything but the clock does. */
  version = 0;
  readonly #listeners = new Set<(event: PlayEvent) => void>();

  readonly subscribe = (listener: (event: PlayEvent) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  protected emit(event: PlayEvent): void {
    if (event !== 'second') this.version++;
    for (const listener of [...this.#listeners]) listener(event);
  }
}
