import { memoize } from 'es-toolkit/function';

/**
 * Sorted lines, searched in place. Building a Set or a trie of a whole dictionary would take longer
 * than the rest of start-up, and even decoding one that has accents is slow.
 */
export class SortedText {
  /** Each line of `bytes`, which are UTF-8, ends in a line feed. */
  constructor(readonly bytes: Buffer) {}

  /** The lines that begin with one letter. */
  readonly under = memoize((initial: string): string => {
    const { bytes } = this;
    const end = firstLineFrom(bytes, `${initial}\uffff`);
    return bytes.toString('utf8', firstLineFrom(bytes, initial), end);
  });

  /** What follows `prefix` in each line that starts with it. */
  after(prefix: string): string[] {
    const text = this.under(prefix.charAt(0));
    const rests: string[] = [];
    let start = firstLineFrom(text, prefix);
    while (text.startsWith(prefix, start)) {
      const rest = start + prefix.length;
      start = endOfLine(text, start);
      rests.push(text.slice(rest, start - 1));
    }
    return rests;
  }

  /** The fields that follow `key` in each tab-separated row that starts with it. */
  rows(key: string): string[][] {
    return this.after(`${key}\t`).map((rest) => rest.trimEnd().split('\t'));
  }
}

/** The offset of the first line that does not sort before `key`. */
function firstLineFrom(text: string | Buffer, key: string): number {
  let low = 0;
  let high = text.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const start = middle > 0 ? text.lastIndexOf('\n', middle - 1) + 1 : 0;
    const end = endOfLine(text, start);
    if (String(text.slice(start, end)) < key) low = end;
    else high = start;
  }
  return low;
}

const endOfLine = (text: string | Buffer, start: number) =>
  text.indexOf('\n', start) + 1 || text.length;
