import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Environment, RealTerminal } from '../support/real-program.ts';

export const scratch = mkdtempSync(join(tmpdir(), 'wordtui-bench-'));

export const freshSeed = () => randomUUID();

/** An otherwise empty environment, with a data folder of its own. */
export function environment(data = mkdtempSync(join(scratch, 'data-'))): Environment {
  return { TERM: 'xterm-256color', XDG_CACHE_HOME: scratch, WORDTUI_DATA_DIR: data };
}

export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export const median = (samples: readonly number[]) => percentile(samples, 0.5);

type Measure = () => number | Promise<number>;

export const medians = async (runs: number, ...measures: Measure[]) =>
  (await samplesOf(runs, ...measures)).map(median);

/** The measures take turns, so that a busy spell falls on all alike. */
export async function samplesOf(runs: number, ...measures: Measure[]): Promise<number[][]> {
  const samples = measures.map((): number[] => []);
  for (let run = -1; run < runs; run++) {
    for (const [index, measure] of measures.entries()) {
      const sample = await measure();
      if (run >= 0) samples[index]?.push(sample);
    }
  }
  return samples;
}

/** Ticks for which this machine has worked, and for which its host has made it wait. Linux only. */
export function cpuTicks(): { busy: number; stolen: number } {
  const stat = process.platform === 'linux' ? readFileSync('/proc/stat', 'utf8') : '';
  const [, user = 0, , system = 0, , , , , stolen = 0] = stat.split(/\s+/).map(Number);
  return { busy: user + system, stolen };
}

export function runNode(args: readonly string[], env: Environment, input = '') {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env,
    input,
    maxBuffer: 2 ** 28,
  });
  const time = performance.now() - start;
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return { time, out: String(stdout) };
}

const endOfFrame = '\x1b[?2026l';

/** A program in a pseudo-terminal, timed up to the arrival of the bytes that show a result. */
export class TimedTerminal extends RealTerminal {
  #check = (_arrival: number) => {};

  constructor(args: string[], env: Environment, columns = 80, rows = 24) {
    super(process.execPath, args, env, columns, rows);
    this.program.onData(() => {
      const arrival = performance.now();
      this.emulator.write('', () => this.#check(arrival));
    });
  }

  untilShown(text: string | RegExp, since = this.startedAt): Promise<number> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No ${text} in:\n${this.text()}`)), 30_000);
      this.#check = (arrival) => {
        const screen = this.text();
        if (typeof text === 'string' ? !screen.includes(text) : !text.test(screen)) return;
        clearTimeout(timer);
        this.#check = () => {};
        resolve(arrival - since);
      };
    });
  }

  press(keys: string, expected: string | RegExp): Promise<number> {
    const shown = this.untilShown(expected, performance.now());
    this.type(keys);
    return shown;
  }

  /** To the end of the next frame, whatever it shows. */
  pressForFrame(key: string): Promise<number> {
    const since = performance.now();
    let tail = '';
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No frame after:\n${this.text()}`)), 5000);
      const listener = this.program.onData((bytes) => {
        // The mark may be cut between two reads.
        tail = tail.slice(-endOfFrame.length) + bytes;
        if (!tail.endsWith(endOfFrame)) return;
        listener.dispose();
        clearTimeout(timer);
        resolve(performance.now() - since);
      });
      this.type(key);
    });
  }

  /** As when its window is closed. */
  async close(): Promise<void> {
    this.program.kill('SIGHUP');
    await this.ended;
  }
}

export async function timeToShow(args: string[], env: Environment, text: string): Promise<number> {
  const terminal = new TimedTerminal(args, env);
  const time = await terminal.untilShown(text);
  await terminal.close();
  return time;
}

export const ms = (time = Number.NaN) => `${time.toFixed(time < 20 ? 1 : 0)} ms`;

export const times = (one = Number.NaN, other = Number.NaN) => `${(one / other).toFixed(1)}x`;

/** Prints one row of the table in docs/performance.md. */
export function report(measure: string, figure: string, baseline = ''): void {
  console.log(`| ${measure} | ${figure} | ${baseline} |`);
}

export const fasterThan = (name: string, slow?: number, ours?: number) =>
  `${times(slow, ours)} faster than ${name} (${ms(slow)})`;
