import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { uniq, uniqBy } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import { sumBy } from 'es-toolkit/math';
import { isEqual } from 'es-toolkit/predicate';
import * as v from 'valibot';
import { Id } from '../engine/record.ts';
import { type Tally, totalsOf } from '../progress/summary.ts';
import { InputError } from '../text/input-error.ts';
import { printable } from '../text/printable.ts';
import { namesIn } from './files/folders.ts';
import { mustSave, type Notices } from './files/notices.ts';
import { withRetries } from './files/retry.ts';
import { Store } from './files/store.ts';
import { Records } from './history/records.ts';
import { HouseWords } from './house-words.ts';
import { newId } from './ids.ts';
import { Lists } from './lists.ts';
import { Matches } from './matches.ts';
import { checkName, folderName, givenNameOf, nameKey, renamed, timeAfter } from './names.ts';
import { Player, type Profile, profileFile } from './player.ts';
import { type Departure, Departures, gameOfOldTally } from './tally/departed.ts';

const computerFormat = { schema: v.object({ lastPlayer: Id }) };

const newProfile = (name: string): Profile => ({ name, ids: [], settings: {}, seen: [] });

/** Everything that wordtui keeps on this computer. */
export class DataFolder {
  readonly lists: Lists;
  readonly matches: Matches;
  readonly houseWords: HouseWords;
  readonly departures: Departures;
  readonly #players: string;
  readonly #computer: Store<{ lastPlayer: string }>;
  /** One for each folder, so that what has been read, or could not be written, is not forgotten. */
  readonly #records = memoize(
    (folder: string) => new Records(join(this.#players, folder), this.notices),
  );

  constructor(
    readonly path: string,
    readonly notices: Notices,
  ) {
    this.lists = new Lists(join(path, 'lists'), notices);
    this.matches = new Matches(join(path, 'matches'), notices);
    this.houseWords = new HouseWords(path, notices);
    this.departures = new Departures(path, notices, (game) => sumOf(game, this.players()));
    this.#players = join(path, 'players');
    this.#computer = new Store(join(path, 'wordtui.json'), computerFormat, notices);
  }

  /** In the order of their names. */
  players(): Player[] {
    const players = namesIn(this.#players).flatMap((folder) => this.#open(folder) ?? []);
    return players.sort((one, other) => (nameKey(one.name) < nameKey(other.name) ? -1 : 1));
  }

  /** The player of that name, who may be new. */
  player(text: string): Player {
    const name = checkName(text);
    const isNamed = (player: Player) => nameKey(player.name) === nameKey(name);
    // Two windows give a newcomer the same folder, but never that of a player who has gone.
    for (let attempt = 0; ; attempt++) {
      const folder = folderName(name, `${this.departures.count}/${attempt}`);
      const owner = this.#open(folder);
      if (owner && isNamed(owner)) return owner;
      if (!owner)
        return this.players().find(isNamed) ?? new Player(this.#records(folder), newProfile(name));
    }
  }

  /** Someone from another computer, whom the caller will store. */
  newcomer(profile: Profile): Player {
    return new Player(this.#records(folderName(profile.name, newId())), profile);
  }

  lastPlayer(): Player | undefined {
    const id = this.#computer.read()?.lastPlayer;
    return id === undefined
      ? undefined
      : (this.#open(id) ?? this.players().find((one) => one.is(id)));
  }

  remember(player: Player): void {
    player.store();
    const lastPlayer = player.id;
    if (this.#computer.read()?.lastPlayer === lastPlayer) return;
    this.notices.trySaving(() => this.#computer.replace({ lastPlayer }));
  }

  /** Before what cannot be undone. Another window may have renamed, joined or deleted them since they were `seen`. */
  checkUnchanged(seen: Player): void {
    const now = this.#open(seen.id);
    if (now?.name !== seen.name || !isEqual(now.ids, seen.ids))
      throw new InputError(`${seen.name} has been changed or deleted in another window.`);
  }

  rename(player: Player, text: string): void {
    const name = checkName(text);
    const holder = this.player(name);
    if (holder.isStored && holder.folder !== player.folder) {
      throw new InputError(`There is already a player called ${holder.name}.`);
    }
    player.update((profile) => renamed(profile, name));
  }

  delete(player: Player): boolean {
    return this.notices.trySaving(() => {
      const rounds = [];
      for (const { id, game, outcome } of player.records.rounds('oldest first'))
        rounds.push({ id, game, outcome });
      this.departures.absorbOldTally();
      this.#remove(player, { ids: player.ids, rounds });
      const others = this.players();
      this.matches.forget((id) => others.some((other) => other.is(id)));
    });
  }

  /** Makes two players one, under the name and the settings of the first. */
  join(player: Player, other: Player): void {
    mustSave(() => {
      // From here on they share ids, so the next import would complete a join that was killed.
      player.write((profile) => {
        // The name that was chosen must also win wherever the other is known.
        const isChoice = givenNameOf(profile) !== givenNameOf(other.profile);
        const namedAt = isChoice
          ? timeAfter(Math.max(profile.namedAt ?? 0, other.profile.namedAt ?? 0))
          : profile.namedAt;
        return { ...profile, namedAt, ids: uniq([...profile.ids, ...other.ids]) };
      });
      other.records.refresh();
      player.records.history.absorb(other.records.history);
      player.records.saves.absorb(other.records.saves);
      this.#remove(other, { ids: [], rounds: [] });
    });
    player.records.refresh();
  }

  /** The rounds of everyone who plays here, or did until they were deleted. */
  tally(game: string, players: readonly Player[] = this.players()): Tally {
    const departures = this.departures.all();
    const returned = players.filter((player) =>
      departures.some(({ ids }) => ids.some((id) => player.is(id))),
    );
    const counted = new Set(
      returned.flatMap(({ records }) => [...records.rounds('oldest first')].map(({ id }) => id)),
    );
    const rounds = uniqBy(
      departures.flatMap((departure) => departure.rounds),
      ({ id }) => id,
    ).filter((round) => round.game === game && !counted.has(round.id));
    const old =
      game === gameOfOldTally ? departures.flatMap(({ uncounted }) => uncounted ?? []) : [];
    const gone = (outcome: string) => rounds.filter((round) => round.outcome === outcome).length;
    const [oldWins, oldLosses] = [
      sumBy(old, ({ wins }) => wins),
      sumBy(old, ({ losses }) => losses),
    ];
    const here = sumOf(game, players);
    return {
      rounds: here.rounds + rounds.length + oldWins + oldLosses,
      wins: here.wins + gone('won') + oldWins,
      losses: here.losses + gone('lost') + oldLosses,
    };
  }

  #remove(player: Player, departure: Omit<Departure, 'key'>): void {
    this.departures.add({ key: newId(), ...departure });
    withRetries(() => rmSync(player.folder, { recursive: true, force: true }));
    this.#records.cache.delete(player.id);
  }

  /** A player whose profile is lost still has their rounds, and a name in the latest of them. */
  #open(folder: string): Player | undefined {
    const records = this.#records(folder);
    const profile = profileFile(records.folder, this.notices).read();
    if (profile) return new Player(records, profile);
    if (!['history', 'recent', 'finished'].some((name) => existsSync(join(records.folder, name))))
      return undefined;
    const latest = records.rounds('newest first').next().value;
    return new Player(
      records,
      newProfile(latest?.player ?? printable(folder.replace(/-\w+$/, ''))),
    );
  }
}

function sumOf(game: string, players: readonly Player[]): Tally {
  for (const { records } of players) records.forget();
  const totals = players.map((player) => totalsOf(player.records.summary(), game));
  const sum = (field: keyof Tally) => sumBy(totals, (one) => one[field]);
  return { rounds: sum('rounds'), wins: sum('wins'), losses: sum('losses') };
}
