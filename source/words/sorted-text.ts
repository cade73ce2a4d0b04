import { memoize } from 'es-toolkit/function';

const isAscii = /^\p{ASCII}*$/u;

/** Text with a character for each of its bytes. A file is that at once, while decoding accents is slow. */
export const asBytes = (text: string) =>
  isAscii.test(text) ? text : Buffer.from(text).toString('latin1');

export const fromBytes = (bytes: string) =>
  isAscii.test(bytes) ? bytes : Buffer.from(bytes, 'latin1').toString();

/**
 * Sorted lines, searched in place. Building a Set or a trie of a whole dictionary would take longer
 * than the rest of start-up.
 */
export class SortedText {
  /** `bytes` are UTF-8, with line feeds. */
  constructor(readonly bytes: Buffer) {}

  /** Every line but a first that starts with `#`, which holds credits. */
  all(): string[] {
    const text = this.bytes.toString().replace(/^#.*\n/, '');
    return text.split('\n').slice(0, -1);
  }

  /** The lines that begin with one byte, as bytes. */
  readonly under = memoize((initial: string): string => {
    const { bytes } = this;
    const startOf = (least: number) =>
      firstWhere(bytes.length, (offset) => {
        const start = offset === 0 ? 0 : bytes.lastIndexOf(10, offset - 1) + 1;
        return (bytes[start] ?? 0) >= least;
      });
    const code = initial.charCodeAt(0);
    return bytes.toString('latin1', startOf(code), startOf(code + 1));
  });

  /** The lines that start with `prefix`, as one text. */
  startingWith(prefix: string): string {
    const key = asBytes(prefix);
    const text = this.under(key.charAt(0));
    const start = firstWhere(text.length, (offset) => {
      const line = text.lastIndexOf('\n', offset - 1) + 1;
      return text.slice(line, line + key.length) >= key;
    });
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

/** A binary search for the first offset that is far enough, or else `end`. */
function firstWhere(end: number, isFarEnough: (offset: number) => boolean): number {
  let low = 0;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isFarEnough(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
