/** The offset of the first line of sorted `text` that does not sort before `key`. */
export function firstLineFrom(text: string, key: string): number {
  let low = 0;
  let high = text.length;
  while (low < high) {
    const start = text.lastIndexOf('\n', ((low + high) >>> 1) - 1) + 1;
    if (text.slice(start, start + key.length) < key) low = endOfLine(text, start);
    else high = start;
  }
  return low;
}

export function endOfLine(text: string, start: number): number {
  return text.indexOf('\n', start) + 1 || text.length;
}

/** The fields that follow `key` in each tab-separated row of sorted `text` that starts with it. */
export function rowsOf(text: string, key: string): string[][] {
  const prefix = `${key}\t`;
  const rows: string[][] = [];
  let start = firstLineFrom(text, prefix);
  while (text.startsWith(prefix, start)) {
    const rest = start + prefix.length;
    start = endOfLine(text, start);
    rows.push(text.slice(rest, start).trimEnd().split('\t'));
  }
  return rows;
}
