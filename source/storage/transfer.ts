import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { writeFileSync as writeWhole } from 'atomically';
import { difference, uniqBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { attempt } from 'es-toolkit/util';
import * as v from 'valibot';
import { FinishedRound, Id, Word } from '../engine/record.ts';
import { WordBook } from '../progress/word-book.ts';
import { shorten } from '../text/format.ts';
import { InputError } from '../text/input-error.ts';
import { printable } from '../text/printable.ts';
import type { DataFolder } from './data-folder.ts';
import { entriesOf, KeptList, type Lists, withEntries } from './lists.ts';
import { FinishedMatch } from './matches.ts';
import { mustSave } from './notices.ts';
import { type Player, Profile } from './player.ts';
import { checkName, nameKey } from './player-name.ts';
import { formatVersion } from './store.ts';
import { resultsWith } from './tally-tickets.ts';
import { readTextFile } from './text-file.ts';

const mark = 'wordtui export';
const largestExport = 400;

/** Whether it begins as an export does, even if the rest is damaged. */
const isMarked = (text: string) => text.slice(0, 100).includes(mark);

const Export = v.object({
  kind: v.literal(mark),
  version: v.literal(formatVersion),
  players: v.array(
    v.object({ id: Id, profile: Profile, rounds: v.array(FinishedRound), words: WordBook }),
  ),
  matches: v.array(FinishedMatch),
  lists: v.array(KeptList),
  houseWords: v.array(Word),
});
type Export = v.InferOutput<typeof Export>;

/** How many of each thing were written, or were new. */
export type Transferred = Record<'players' | 'rounds' | 'matches' | 'lists' | 'houseWords', number>;

export function exportTo(path: string, data: DataFolder, players: readonly Player[]): Transferred {
  if (existsSync(path) && statSync(path).size > 0 && !isMarked(readTextFile(path, largestExport))) {
    throw new InputError(`${printable(path)} is not an earlier export, so it is not written over.`);
  }
  const all: Export = {
    kind: mark,
    version: formatVersion,
    players: players.map(({ id, profile, records }) => {
      records.refresh();
      return { id, profile, rounds: [...records.newestFirst()].reverse(), words: records.book() };
    }),
    matches: data.matches
      .finished()
      .filter(({ seats }) => seats.some(({ folder }) => players.some(({ id }) => id === folder))),
    lists: data.lists.all(),
    houseWords: data.houseWords.all(),
  };
  mustSave(() => {
    accessSync(dirname(resolve(path)), constants.W_OK);
    writeWhole(path, `${JSON.stringify(all)}\n`);
  });
  const rounds = sumBy(all.players, (player) => player.rounds.length);
  return {
    players: players.length,
    rounds,
    matches: all.matches.length,
    lists: all.lists.length,
    houseWords: all.houseWords.length,
  };
}

/** Adds whatever this computer lacks, and changes nothing that it has. `tallied` games have an all-players tally. */
export function importFrom(
  path: string,
  data: DataFolder,
  tallied: readonly string[],
): Transferred {
  const all = readExport(path);
  const count = { players: 0, rounds: 0, matches: 0, lists: 0, houseWords: 0 };
  const owners = new Map(
    data
      .players()
      .flatMap((player) => [...player.records.newestFirst()].map(({ id }) => [id, player])),
  );
  const idsHere = new Map<string | undefined, string>();
  mustSave(() => {
    for (const { id: there, profile, rounds, words } of all.players) {
      // A player who has been renamed on either computer is still known by their rounds.
      const player =
        rounds.map(({ id }) => owners.get(id)).find(Boolean) ?? data.player(profile.name);
      const fresh = uniqBy(
        rounds.filter(({ id }) => !owners.has(id)),
        ({ id }) => id,
      );
      const tallies = tallied
        .map((game) => ({ game, rounds: fresh.filter((round) => round.game === game) }))
        .flatMap(({ game, rounds }) =>
          rounds.length > 0 ? { path: data.tallyFile(game), rounds } : [],
        );
      if (!player.isStored) {
        player.profile = { ...profile, name: player.name };
        count.players++;
      }
      player.store();
      idsHere.set(there, player.id);
      player.records.merge(fresh, words);
      for (const tally of tallies) if (tally.path) resultsWith(tally.path, tally.rounds).save();
      for (const { id } of fresh) owners.set(id, player);
      count.rounds += fresh.length;
    }
    for (const match of all.matches.filter(({ id }) => !data.matches.isFinished(id))) {
      const seats = match.seats.map((seat) => ({
        ...seat,
        folder: idsHere.get(seat.folder) ?? seat.folder,
      }));
      data.matches.finish({ ...match, seats });
      count.matches++;
    }
    count.lists = all.lists.filter((list) => importList(list, data.lists)).length;
    const houseWords = difference(all.houseWords, data.houseWords.all());
    if (houseWords.length > 0) data.houseWords.change((words) => [...words, ...houseWords]);
    count.houseWords = houseWords.length;
  });
  return count;
}

/** The whole file is checked before any of it is used. */
function readExport(path: string): Export {
  const text = readTextFile(path, largestExport);
  const [, fields] = attempt(() => JSON.parse(text));
  if (fields?.kind === mark && fields.version > formatVersion) {
    throw new InputError(`${printable(path)} comes from a newer wordtui. Update to import it.`);
  }
  const { success, output } = v.safeParse(Export, fields, { abortEarly: true });
  if (!success) {
    const fault = isMarked(text) ? 'is damaged' : 'is not a wordtui export';
    throw new InputError(`${printable(path)} ${fault}. Nothing was imported.`);
  }
  for (const { name } of [...output.lists, ...output.players.map(({ profile }) => profile)])
    checkName(name);
  return output;
}

/** The same list gains the words that it lacks. Another of the same name comes in beside it. */
function importList(list: KeptList, lists: Lists): boolean {
  const same = lists
    .all()
    .find(
      (own) =>
        own.key === list.key || (own.id === list.id && nameKey(own.name) === nameKey(list.name)),
    );
  let { name } = same ?? list;
  for (let copy = 2; !same && lists.find(name); copy++)
    name = `${shorten(list.name, 34)} (${copy})`;
  const own = same ? entriesOf(same) : [];
  const merged = withEntries({ key: same?.key ?? list.key, name }, [
    ...own,
    ...entriesOf(list),
    ...own,
  ]);
  if (merged.words === same?.words) return false;
  lists.write(merged.key, () => merged);
  return true;
}
