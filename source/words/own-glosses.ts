/** A row of `dict/glosses.tsv`: a gloss, or the base of a form that the rules would misread. */
export type OwnEntry = { partOfSpeech: string } & ({ gloss: string } | { base: string });

/** The rows for `word`, in the order of the file. Searching the text beats parsing all of it. */
export function ownEntries(table: string, word: string): OwnEntry[] {
  const key = `${word}\t`;
  const entries: OwnEntry[] = [];
  let start = firstRowFrom(table, key);
  while (table.startsWith(key, start)) {
    const end = endOfRow(table, start);
    const [, partOfSpeech = '', text = ''] = table.slice(start, end).trim().split('\t');
    entries.push(
      text.startsWith('=') ? { partOfSpeech, base: text.slice(1) } : { partOfSpeech, gloss: text },
    );
    start = end;
  }
  return entries;
}

/** The offset of the first row that does not sort before `key`. */
function firstRowFrom(table: string, key: string): number {
  let low = 0;
  let high = table.length;
  while (low < high) {
    const start = table.lastIndexOf('\n', ((low + high) >>> 1) - 1) + 1;
    if (table.slice(start, start + key.length) < key) low = endOfRow(table, start);
    else high = start;
  }
  return low;
}

function endOfRow(table: string, start: number): number {
  return table.indexOf('\n', start) + 1 || table.length;
}
