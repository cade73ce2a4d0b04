import type { Readable } from 'node:stream';

/** Standard input, which has these two members only when it is a terminal. */
export type Input = Readable & { isTTY?: boolean; setRawMode?(isRaw: boolean): void };
