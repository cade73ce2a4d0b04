import { memoize } from 'es-toolkit/function';

const lineFeed = 10;

/**
 * Sorted lines, searched in place. Building a Set or a trie of a whole dictionary would take longer
 * than the rest of start-up, and even decoding one that has accents is slow.
 */
export class SortedText {
  /** `bytes` are UTF-8, with line feeds. */
  constructor(readonly bytes: Buffer) {}

  /** The lines that begin with one letter. */
  readonly under = memoize((initial: string): string => {
    const text = this.#withFirstByte(Buffer.from(initial)[0] ?? 0);
    return text.slice(firstLineFrom(text, initial), firstLineFrom(text, `${initial}\uffff`));
  });

  readonly #withFirstByte = memoize((byte: number): string => {
    const { bytes } = this;
    const startOf = (least: number) =>
      firstWhere(bytes.length, (offset) => {
        let start = offset;
        while (start > 0 && bytes[start - 1] !== lineFeed) start--;
        return (bytes[start] ?? 0) >= least;
      });
    return bytes.toString('utf8', startOf(byte), startOf(byte + 1));
  });

  /** What follows `prefix` in each line that starts with it. */
  after(prefix: string): string[] {
    const text = this.under(prefix.charAt(0));
    const rests: string[] = [];
    let start = firstLineFrom(text, prefix);
    while (text.startsWith(prefix, start)) {
      const end = text.indexOf('\n', start) + 1 || text.length + 1;
      rests.push(text.slice(start + prefix.length, end - 1));
      start = end;
    }
    return rests;
  }

  /** The fields that follow `key` in each tab-separated row that starts with it. */
  rows(key: string): string[][] {
    return this.after(`${key}\t`).map((rest) => rest.trimEnd().split('\t'));
  }
}

/** The offset of the first line that does not sort before `key`. */
function firstLineFrom(text: string, key: string): number {
  return firstWhere(text.length, (offset) => {
    const start = text.lastIndexOf('\n', offset - 1) + 1;
    return text.slice(start, start + key.length) >= key;
  });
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
