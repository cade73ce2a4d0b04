import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import * as pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const launcher = fileURLToPath(new URL('../../bin/wordtui.js', import.meta.url));

export type Environment = Record<string, string | undefined>;

export function environmentFor(dataFolder: string, extra: Environment = {}): Environment {
  const { PATH, HOME, XDG_CACHE_HOME } = process.env;
  return {
    PATH,
    HOME,
    XDG_CACHE_HOME,
    TERM: 'xterm-256color',
    WORDTUI_DATA_DIR: dataFolder,
    ...extra,
  };
}

/** The real program, on pipes. */
export function startProgram(args: readonly string[], env: Environment, script = launcher) {
  const child = spawn(process.execPath, [script, ...args], { env });
  const printed = { out: '', error: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    printed.out += text;
  });
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    printed.error += text;
  });
  // A killed program leaves its input unread.
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(() => ({ status: child.exitCode, ...printed }));
  return { child, printed, ended };
}

export function runProgram(
  args: readonly string[],
  env: Environment,
  input = '',
  script = launcher,
) {
  const { child, ended } = startProgram(args, env, script);
  child.stdin.end(input);
  return ended;
}

/** A program in a pseudo-terminal, whose output a terminal emulator draws. */
export class RealTerminal {
  readonly emulator: xterm.Terminal;
  readonly program: pty.IPty;
  readonly ended: Promise<{ exitCode: number; signal?: number }>;
  readonly startedAt: number;
  bytes = '';

  constructor(file: string, args: string[], env: Environment, columns = 80, rows = 24) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.startedAt = performance.now();
    this.program = pty.spawn(file, args, { cols: columns, rows, env, name: env.TERM });
    this.program.onData((data) => {
      this.bytes += data;
      this.emulator.write(data);
    });
    this.ended = new Promise((resolve) => this.program.onExit(resolve));
  }

  /** Everything in the buffer on show, its scrollback included. */
  readonly text = (): string => {
    const buffer = this.emulator.buffer.active;
    const lines = Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row));
    return lines.map((line) => line?.translateToString(true).trimEnd()).join('\n');
  };

  type(text: string): void {
    this.program.write(text);
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.program.resize(columns, rows);
  }
}
