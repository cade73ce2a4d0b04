import { attemptAsync } from 'es-toolkit/util';
import { aroundSuspending, beforeEnding, canSuspend, dieBy } from '../../system/signals.ts';
import { Painter } from './painter.ts';

// The alternate screen, no cursor, no wrapping, and marked pastes; then each undone.
const enterModes = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const leaveModes = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

export type Size = { columns: number; rows: number };

type TerminalEvents = { onInput(chunk: string): void; onResize(): void; onSuspend(): void };

/** The real terminal, borrowed for the game and always given back as it was. */
export class Terminal {
  /** What the next `flush` shows. */
  frame = '';
  /** A new one knows nothing of what the screen shows, as is so after a resize or a suspend. */
  #painter = new Painter();
  #isEntered = false;

  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  open({ onInput, onResize, onSuspend }: TerminalEvents): void {
    const hangUp = () => dieBy('SIGHUP');
    const resize = () => {
      this.#painter = new Painter();
      onResize();
      this.flush();
    };
    beforeEnding(() => this.#leave());
    aroundSuspending(
      () => {
        onSuspend();
        this.#leave();
      },
      () => {
        this.#enter();
        // The window may have been resized meanwhile, and a stopped process is not told.
        process.emit('SIGWINCH');
        resize();
      },
    );
    process.stdout.on('resize', resize);
    process.stdin.setEncoding('utf8').on('data', onInput).on('end', hangUp).on('error', hangUp);
    this.#enter();
  }

  /** Raw mode turns Ctrl+Z into a key, so do what the terminal would: signal the whole job. */
  suspend(): void {
    if (!canSuspend) return;
    // First, since the shell takes the terminal back as soon as a parent such as npm stops.
    this.#leave();
    process.kill(0, 'SIGTSTP');
  }

  flush(): void {
    const bytes = this.#isEntered && this.#painter.paint(this.frame, this.size.rows);
    if (bytes) process.stdout.write(bytes);
  }

  repaint(): void {
    this.#painter = new Painter();
    this.flush();
  }

  /** Through the terminal, which also works over SSH, and through the system, where it cannot. */
  async copy(text: string): Promise<boolean> {
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
    const [error] = await attemptAsync(async () => (await import('tinyclip')).writeText(text));
    return error === null;
  }

  #enter(): void {
    this.#isEntered = true;
    process.stdin.setRawMode(true);
    process.stdout.write(enterModes);
  }

  #leave(): void {
    if (!this.#isEntered) return;
    this.#isEntered = false;
    process.stdout.write(leaveModes);
    process.stdin.setRawMode(false);
  }
}
