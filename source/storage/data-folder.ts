import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { Id } from '../engine/record.ts';
import { type Tally, totalsOf } from '../progress/summary.ts';
import { InputError } from '../text/input-error.ts';
import { printable } from '../text/printable.ts';
import { prepareTally } from './all-players-tally.ts';
import { namesIn } from './folders.ts';
import { HouseWords } from './house-words.ts';
import { Lists } from './lists.ts';
import { Matches } from './matches.ts';
import type { Notices } from './notices.ts';
import { Player, profileFile } from './player.ts';
import { checkName, folderName, nameKey } from './player-name.ts';
import { Records } from './records.ts';
import { withRetries } from './retry.ts';
import { Store } from './store.ts';

const computerFormat = { schema: v.object({ lastPlayer: Id }) };

/** Everything that wordtui keeps on this computer. */
export class DataFolder {
  readonly lists: Lists;
  readonly matches: Matches;
  readonly houseWords: HouseWords;
  readonly #players: string;
  readonly #computer: Store<{ lastPlayer: string }>;

  constructor(
    readonly path: string,
    readonly notices: Notices,
  ) {
    this.lists = new Lists(join(path, 'lists'), notices);
    this.matches = new Matches(join(path, 'matches'), notices);
    this.houseWords = new HouseWords(path, notices);
    this.#players = join(path, 'players');
    this.#computer = new Store(join(path, 'wordtui.json'), computerFormat, notices);
  }

  players(): Player[] {
    return namesIn(this.#players).flatMap(
      (folder) => this.#load(folder) ?? this.#recover(folder) ?? [],
    );
  }

  /** The player of that name, who may be new. */
  player(text: string): Player {
    const name = checkName(text);
    const isNamed = (player: Player) => nameKey(player.name) === nameKey(name);
    // A renamed player keeps their folder, so this name's own may be taken, or they may be elsewhere.
    for (let attempt = 0; ; attempt++) {
      const folder = folderName(name, attempt);
      const owner = this.#load(folder);
      if (owner && isNamed(owner)) return owner;
      if (owner) continue;
      const profile = { name, settings: {}, seen: [] };
      return (
        this.players().find(isNamed) ??
        new Player(join(this.#players, folder), profile, this.notices)
      );
    }
  }

  lastPlayer(): Player | undefined {
    const folder = this.#computer.read()?.lastPlayer;
    return folder === undefined ? undefined : (this.#load(folder) ?? this.#recover(folder));
  }

  remember(player: Player): void {
    player.store();
    const lastPlayer = player.id;
    if (this.#computer.read()?.lastPlayer === lastPlayer) return;
    this.notices.trySaving(() => this.#computer.replace({ lastPlayer }));
  }

  rename(player: Player, text: string): void {
    const name = checkName(text);
    const holder = this.player(name);
    if (holder.isStored && holder.folder !== player.folder) {
      throw new InputError(`There is already a player called ${holder.name}.`);
    }
    player.update('name', () => name);
  }

  delete(player: Player): boolean {
    return this.notices.trySaving(() => {
      withRetries(() => rmSync(player.folder, { recursive: true, force: true }));
      this.matches.forget(player.id);
    });
  }

  /** The results file of a game's all-players tally, unless it cannot be kept. */
  tallyFile(game: string): string | undefined {
    const path = join(this.path, `everyone-${game}.txt`);
    const prepare = () => prepareTally(path, () => this.recount(game), this.notices);
    return this.notices.trySaving(prepare) ? path : undefined;
  }

  recount(game: string, players: readonly Player[] = this.players()): Tally {
    const totals = players.map((player) => totalsOf(player.records.summary(), game));
    const sum = (field: keyof Tally) => totals.reduce((total, one) => total + one[field], 0);
    return { rounds: sum('rounds'), wins: sum('wins'), losses: sum('losses') };
  }

  /** A player whose profile is lost still has their rounds, and a name in the latest of them. */
  #recover(folder: string): Player | undefined {
    const path = join(this.#players, folder);
    if (!existsSync(join(path, 'history'))) return undefined;
    const latest = new Records(path, this.notices).newestFirst().next().value;
    const name = latest?.player ?? printable(folder.replace(/-\w+$/, ''));
    return new Player(path, { name, settings: {}, seen: [] }, this.notices);
  }

  #load(name: string): Player | undefined {
    const folder = join(this.#players, name);
    const profile = profileFile(folder, this.notices).read();
    return profile && new Player(folder, profile, this.notices);
  }
}
