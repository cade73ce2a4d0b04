import { stringify } from 'csv-stringify/sync';
import { reportBlocks } from '../menus/list-report.ts';
import { describeEntries, sizeOf } from '../menus/lists.ts';
import { formatBlocks } from '../plain/format.ts';
import { addList, listReport } from '../session/lists.ts';
import type { Session } from '../session/session.ts';
import { entriesOf } from '../storage/lists.ts';
import type { Notices } from '../storage/notices.ts';
import { readWordFile } from '../storage/word-file.ts';
import { type Block, text } from '../text/blocks.ts';
import type { Host, SharedOptions } from './host.ts';
import { openSession } from './setup.ts';

const wordsPreviewed = 10;
const reportColumns = ['player', 'word', 'attempts', 'wins', 'hints', 'wrong', 'last'];

/** `wordtui list` and its subcommands. */
export class ListCommands {
  readonly #session: Session;

  constructor(
    readonly host: Host,
    options: SharedOptions,
    notices: Notices,
  ) {
    this.#session = openSession(host, options, notices, () => undefined).session;
  }

  all(): void {
    const rows = this.#session.data.lists.all().map((list) => [list.name, sizeOf(list)]);
    this.#show(
      rows.length > 0
        ? [{ kind: 'table', rows }]
        : [text('No lists yet. Add one with: wordtui list add NAME FILE')],
    );
  }

  add(name: string, file: string): void {
    const list = addList(this.#session, name, readWordFile(file, this.#session.notices.add));
    this.#show([
      text(`Kept ${list.name}.`),
      ...describeEntries(entriesOf(list), [], wordsPreviewed),
    ]);
  }

  show(name: string, asJson = false): void {
    const list = this.#session.data.lists.get(name);
    const entries = entriesOf(list);
    const words = entries.map(({ word, meaning }) => ({ word, meaning: meaning ?? null }));
    const lines = () =>
      entries.map(({ word, meaning }) => (meaning ? `${word} - ${meaning}` : word)).join('\n');
    this.host.write(`${asJson ? JSON.stringify({ name: list.name, words }) : lines()}\n`);
  }

  remove(name: string): void {
    const list = this.#session.data.lists.get(name);
    this.#session.data.lists.remove(list);
    this.#show([text(`Removed ${list.name}.`)]);
  }

  report(name: string, { json, csv }: { json?: boolean; csv?: boolean }): void {
    const list = this.#session.data.lists.get(name);
    const report = listReport(this.#session, list);
    const cells = () => report.flat().map((row) => ({ ...row, wrong: row.wrong.join(' ') }));
    if (csv)
      this.host.write(
        stringify(cells(), { header: true, columns: reportColumns, escape_formulas: true }),
      );
    else if (json) this.host.write(`${JSON.stringify({ name: list.name, rows: report.flat() })}\n`);
    else this.#show(reportBlocks(report));
  }

  #show(blocks: Block[]): void {
    this.host.write(`${formatBlocks(blocks)}\n`);
  }
}
