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
