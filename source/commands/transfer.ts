import { sumBy } from 'es-toolkit/math';
import { describeRounds } from '../menus/players.ts';
import { Dialogue, EndOfInput } from '../plain/dialogue.ts';
import type { Session } from '../session/session.ts';
import { exportTo } from '../storage/transfer/export.ts';
import { readExport } from '../storage/transfer/export-file.ts';
import { type Counts, importInto } from '../storage/transfer/import.ts';
import type { Namesakes } from '../storage/transfer/merge-players.ts';
import { listed, plural } from '../text/format.ts';
import { printable } from '../text/printable.ts';
import type { Context } from './host.ts';
import { chosenPlayers, openSession } from './setup.ts';

export function exportAll(context: Context, file: string, options: { list?: string }): string {
  const session = openSession(context);
  const [player] = session.isPlayerKnown ? chosenPlayers(session) : [];
  const list = options.list === undefined ? undefined : session.data.lists.get(options.list);
  const { players, matches, lists, houseWords } = exportTo(file, session.data, { player, list });
  if (list && !player) return `Exported ${list.name}, with nobody's results.`;
  return `Exported ${describe({
    players: players.length,
    rounds: sumBy(players, ({ rounds }) => rounds.length),
    matches: matches.length,
    lists: lists.length,
    houseWords: houseWords.filter(({ isAllowed }) => isAllowed).length,
  })}.`;
}

export async function importAll(
  context: Context,
  files: string[],
  { join }: { join?: boolean },
): Promise<void> {
  const session = openSession(context);
  const { data, games } = session;
  const say = (line: string) => context.write(`${line}\n`);
  const done = importInto(
    data,
    files.map((file) =>
      readExport(
        file,
        games.map(({ id }) => id),
      ),
    ),
  );
  for (const line of [`Added ${describe(done)}.`, ...done.remarks]) say(line);

  const pairs = done.namesakes.filter(({ isNew }) => join || isNew);
  const canAsk = !join && pairs.length > 0 && context.input().isTTY;
  const same = join ? pairs : canAsk ? await askWhoIsWho(context, session, pairs) : [];
  for (const pair of pairs) {
    const { player, holder, file } = pair;
    if (same.includes(pair)) data.join(holder, player);
    say(
      same.includes(pair)
        ? `${holder.name} of ${printable(files[file] ?? '')} is now joined to ${holder.name}.`
        : `There is a ${holder.name} here already, so both are kept: the one in ${printable(files[file] ?? '')} is ${player.name}.`,
    );
  }
  if (pairs.length > 0 && !join && !canAsk)
    say('If two are one person, import that file again with --join.');
}

async function askWhoIsWho(context: Context, session: Session, pairs: readonly Namesakes[]) {
  const dialogue = new Dialogue({ input: context.input(), write: context.write }, session);
  const same = [];
  try {
    for (const pair of pairs) {
      const { player, holder } = pair;
      const asked = `Is the new ${holder.name} (${describeRounds(player)}) the same person as the ${holder.name} who is here (${describeRounds(holder)})? (y/n)`;
      if (/^y(es)?$/i.test((await dialogue.ask(asked)) ?? '')) same.push(pair);
    }
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  } finally {
    dialogue.close();
    context.end();
  }
  return same;
}

function describe({ players, rounds, matches, lists, houseWords }: Counts): string {
  return listed([
    plural(players, 'player'),
    plural(rounds, 'round'),
    ...(matches > 0 ? [plural(matches, 'match', 'matches')] : []),
    plural(lists, 'list'),
    plural(houseWords, 'house word'),
  ]);
}
