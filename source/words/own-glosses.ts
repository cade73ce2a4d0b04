import { endOfLine, firstLineFrom } from './sorted-text.ts';

/** A row of `dict/glosses.tsv`: a gloss, or the base of a form that the rules would misread. */
export type OwnEntry = { partOfSpeech: string } & ({ gloss: string } | { base: string });

/** The rows for `word`, in the order of the file. Searching the text beats parsing all of it. */
export function ownEntries(table: string, word: string): OwnEntry[] {
  const key = `${word}\t`;
  const entries: OwnEntry[] = [];
  let start = firstLineFrom(table, key);
  while (table.startsWith(key, start)) {
    const end = endOfLine(table, start);
    const [, partOfSpeech = '', text = ''] = table.slice(start, end).trim().split('\t');
    entries.push(
      text.startsWith('=') ? { partOfSpeech, base: text.slice(1) } : { partOfSpeech, gloss: text },
    );
    start = end;
  }
  return entries;
}
