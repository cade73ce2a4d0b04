import type { DataFolder } from '../storage/data-folder.ts';
import type { Notices } from '../storage/notices.ts';
import type { Host, SharedOptions } from './host.ts';
import { openSession } from './setup.ts';
import { statsJson, statsText } from './stats.ts';

export type ReportOptions = SharedOptions & { all?: boolean; json?: boolean; csv?: boolean };

export async function report(host: Host, options: ReportOptions, notices: Notices): Promise<void> {
  const { session } = openSession(host, options, notices, likeliestPlayer);
  const isAll = Boolean(options.all);
  const players = isAll ? session.data.players() : [session.player];
  for (const { ledger } of players) ledger.refresh();
  if (options.csv) (await import('./export-csv.ts')).exportCsv(players, host.write);
  else host.write(`${(options.json ? statsJson : statsText)(session, players, isAll)}\n`);
}

function likeliestPlayer(data: DataFolder) {
  const last = data.lastPlayer();
  if (last) return last;
  const [only, another] = data.players();
  return another ? undefined : only;
}
