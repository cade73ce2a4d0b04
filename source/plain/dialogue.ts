import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Block } from '../engine/page.ts';
import { formatBlocks } from './format.ts';

export type Streams = { input: Readable; write(text: string): void; isInteractive: boolean };

/** Thrown by `ask` to leave from wherever the player is. */
export class EndOfInput extends Error {}

const longestLine = 1000;

/** Lines out and lines in. Every line is kept until it is asked for. */
export class Dialogue {
  readonly #lines: AsyncIterator<string>;
  readonly #close: () => void;
  /** A read that an interruption left waiting. Its line goes to the next question. */
  #pending: Promise<IteratorResult<string>> | undefined;

  constructor(readonly streams: Streams) {
    // The terminal itself edits the line, so no cursor movement is ever written.
    const reader = createInterface({ input: streams.input, terminal: false, crlfDelay: Infinity });
    this.#lines = reader[Symbol.asyncIterator]();
    this.#close = () => reader.close();
  }

  say(...lines: string[]): void {
    this.streams.write(`${lines.join('\n')}\n`);
  }

  show(blocks: readonly Block[]): void {
    if (blocks.length > 0) this.say(formatBlocks(blocks));
  }

  /** The next line, or nothing if `interruption` comes first. */
  async ask(prompt: string, interruption?: Promise<void>): Promise<string | undefined> {
    this.streams.write(this.streams.isInteractive ? `${prompt} ` : `${prompt}\n`);
    this.#pending ??= this.#lines.next();
    const next = await Promise.race([this.#pending, ...(interruption ? [interruption] : [])]);
    if (this.streams.isInteractive && (!next || next.done)) this.say('');
    if (!next) return undefined;
    if (next.done) throw new EndOfInput();
    this.#pending = undefined;
    return next.value.slice(0, longestLine).trim();
  }

  close(): void {
    this.#close();
  }
}
