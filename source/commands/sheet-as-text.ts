import { readFileSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import readWorkbook from 'read-excel-file/universal';

/** Every sheet of a workbook, one below the other, with tabs between the cells. */
export async function sheetAsText(path: string): Promise<string> {
  const sheets = await readWorkbook(new Blob([readFileSync(path)]));
  const rows = sheets
    .flatMap(({ data }) => data)
    .map((cells) => cells.map((cell) => String(cell ?? '')));
  return stringify(rows, { delimiter: '\t' });
}
