import { memoize } from 'es-toolkit/function';

const isAscii = /^\p{ASCII}*$/u;

/** Text with a character for each of its bytes. A file is that at once, while decoding accents is slow. */
export const asBytes = (text: string) =>
  isAscii.test(text) ? text : Buffer.from(text).toString('latin1');

export const fromBytes = (bytes: string) =>
  isAscii.test(bytes) ? bytes : Buffer.from(bytes, 'latin1').toString();

/** UTF-8 with line feeds: a Buffer, or a file that is read only where it is asked for. */
export type Bytes = Pick<Buffer, 'toString'>;

/** Where the lines that begin with each byte start and end. */
export type Places = Record<string, [number, number]>;

export function placesIn(bytes: Bytes): Places {
  const places: Places = {};
  for (const { 0: lines, index } of bytes.toString('latin1').matchAll(/(.).*?(\n(?!\1)|$)/gs))
    places[lines.charAt(0)] = [index, index + lines.length];
  return places;
}

/** Fewer bytes than this are quicker to read through than to halve again. */
const fewBytes = 512;

/**
 * Sorted lines, searched in place. Building a Set or a trie of a whole dictionary would take longer
 * than the rest of start-up.
 */
export class SortedText {
  constructor(
    readonly bytes: Bytes,
    private places?: Places,
  ) {}

  /** Every line but a first that starts with `#`, which holds credits. */
  all(): string[] {
    const text = this.bytes.toString().replace(/^#.*\n/, '');
    return text.split('\n').slice(0, -1);
  }

  /** The lines that begin with one byte, as bytes. */
  readonly under = memoize((initial: string): string => {
    this.places ??= placesIn(this.bytes);
    return this.bytes.toString('latin1', ...(this.places[initial] ?? [0, 0]));
  });

  /** The lines that start with `prefix`, as one text. */
  startingWith(prefix: string): string {
    const key = asBytes(prefix);
    const text = this.under(key.charAt(0));
    const start = firstWith(key, text);
    let end = start;
    while (text.startsWith(key, end)) end = text.indexOf('\n', end) + 1 || text.length;
    return fromBytes(text.slice(start, end));
  }

  /** The fields that follow `key` in each tab-separated row that starts with it. */
  rows(key: string): string[][] {
    const lines = this.startingWith(`${key}\t`).match(/.+/g) ?? [];
    const rests = lines.map((line) => line.slice(key.length + 1));
    return rests.map((rest) => rest.trimEnd().split('\t'));
  }
}

/** A binary search for the first line that starts with `key`, or else the end of the text. */
function firstWith(key: string, text: string): number {
  const lineAfter = (offset: number) => text.indexOf('\n', offset) + 1 || text.length;
  let low = 0;
  let high = text.length;
  while (high - low > fewBytes) {
    const middle = (low + high) >>> 1;
    const line = lineAfter(middle);
    if (line < text.length && text.slice(line, line + key.length) < key) low = line;
    else high = middle;
  }
  const found = `\n${text.slice(low, lineAfter(high) + key.length)}`.indexOf(`\n${key}`);
  return found < 0 ? text.length : low + found;
}
