import { render } from 'ink';
import { Component, type ReactNode } from 'react';
import type { Session } from '../session/session.ts';
import type { View } from '../views/view.ts';
import { App } from './app.tsx';
import { needsPlainCharacters } from './drawing/plain-characters.ts';
import { colourDepth } from './terminal/colour-depth.ts';
import { frameSink, keySource } from './terminal/ink-streams.ts';
import { Keyboard } from './terminal/keyboard.ts';
import { Terminal } from './terminal/terminal.ts';

/** While keys are waiting, the screen is painted at most this often. */
const frameTime = 16;

/** The full-screen front end. The terminal is given back when the process cleans up. */
export function runScreen(session: Session, first: View): Promise<void> {
  const { clock, notices } = session;
  const terminal = new Terminal();

  return new Promise((resolve, reject) => {
    const quit = () => {
      keyboard.close();
      resolve();
    };
    const fixed = {
      session,
      first,
      colours: colourDepth(process.stdout, process.env),
      needsPlain: needsPlainCharacters(process.env),
      copy: (text: string) => terminal.copy(text),
      onQuit: quit,
    };
    const tree = () => (
      <CrashBoundary onCrash={reject}>
        <App {...fixed} {...terminal.size} keyboard={keyboard} />
      </CrashBoundary>
    );

    let paintedAt: number | undefined;
    const paint = () => {
      if (keyboard.hasKeysWaiting && clock.now() - (paintedAt ?? 0) < frameTime) return;
      paintedAt = clock.now();
      terminal.flush();
    };
    const settle = () => {
      ink.rerender(tree());
      paint();
    };
    const controls = {
      interrupt: quit,
      suspend: () => terminal.suspend(),
      redraw: () => terminal.repaint(),
    };
    const keyboard = new Keyboard(clock, {
      settle,
      control: (name) => controls[name](),
      report: notices.add,
    });

    terminal.open({
      onInput: (chunk) => keyboard.read(chunk).catch(reject),
      onResize: settle,
      onSuspend: () => session.current?.pause(),
    });
    const ink = render(tree(), {
      stdin: keySource(),
      stdout: frameSink(
        () => terminal.size.columns,
        (frame) => {
          terminal.frame = frame;
          // One change can take several frames, and only the last should be seen. The first with anything in it need not wait.
          if (frame && paintedAt === undefined) paint();
          else queueMicrotask(paint);
        },
      ),
      // Ink then writes each frame whole and at once, with no escapes of its own.
      debug: true,
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
  });
}

type BoundaryProps = { onCrash(error: unknown): void; children: ReactNode };

class CrashBoundary extends Component<BoundaryProps, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override componentDidCatch(error: unknown) {
    this.props.onCrash(error);
  }

  override render() {
    return this.state.hasCrashed ? null : this.props.children;
  }
}
