import { groupBy, sortBy, uniq, uniqBy } from 'es-toolkit/array';
import { isEqual } from 'es-toolkit/predicate';
import type { FinishedMatch } from '../../engine/turns.ts';
import { isRound } from '../../progress/notes.ts';
import type { DataFolder } from '../data-folder.ts';
import { givenNameOf, isNamedLater, type Named, nameKey, withFreeName } from '../names.ts';
import type { Player } from '../player.ts';
import type { Export, Person } from './export-file.ts';
import type { Imported } from './imported.ts';

/** Finds who each player of a file is, by an id or a round in common, and gives them what they lack. */
export class PlayerMerge {
  /** By each of their ids and those of their rounds. */
  readonly #owners = new Map<string, Player>();
  /** The ids of each player's rounds and notes. */
  readonly #known = new Map<Player, Set<string>>();
  /** Players here who turned out to be one. Each is joined to another once the rest is written. */
  readonly #joinedTo = new Map<Player, Player>();
  readonly #changed = new Set<Player>();
  #filesAdded = 0;

  constructor(
    readonly data: DataFolder,
    readonly done: Imported,
  ) {
    for (const player of data.players()) {
      const known = new Set<string>();
      for (const happening of player.records.history.happenings('oldest first')) {
        known.add(happening.id);
        if (isRound(happening)) this.#owners.set(happening.id, player);
      }
      this.#known.set(player, known);
      for (const id of player.ids) this.#claim(id, player);
    }
  }

  add(file: Export, matches: ReadonlyMap<string, FinishedMatch>): void {
    // Who sat in a seat here and in the same seat there is one person.
    const seatedAs = new Map<string | undefined, string[]>();
    for (const { id, seats } of file.matches) {
      for (const [place, { player }] of seats.entries()) {
        const own = matches.get(id)?.seats[place]?.player;
        if (own) seatedAs.set(player, uniq([...(seatedAs.get(player) ?? []), own]));
      }
    }
    const departed = this.data.departures.all();
    const formerIds = new Map(
      departed.flatMap(({ ids, rounds }) =>
        [...ids, ...rounds.map(({ id }) => id)].map((id) => [id, ids]),
      ),
    );
    const arrivals = file.players.map((person) => {
      const { profile, rounds } = person;
      const signs = [
        ...profile.ids,
        ...profile.ids.flatMap((id) => seatedAs.get(id) ?? []),
        ...rounds.map(({ id }) => id),
      ];
      const ids = uniq([...profile.ids, ...signs.flatMap((id) => formerIds.get(id) ?? [])]);
      return { ...this.#identify({ ...profile, ids }, signs), person, ids };
    });
    const names = this.#namesFor(arrivals);
    for (const { player, person, ids } of arrivals)
      this.#give(this.#rootOf(player), person, ids, names);
    this.#noteNamesakes(arrivals, this.#filesAdded++);

    for (const departure of file.departed.filter(
      ({ key }) => !departed.some((own) => own.key === key),
    )) {
      const returned = departure.rounds.flatMap(({ id }) => this.#owners.get(id)?.ids ?? []);
      this.data.departures.add({ ...departure, ids: uniq([...departure.ids, ...returned]) });
    }
  }

  /** What comes after the writing, and needs no undoing. */
  finish(): void {
    for (const other of this.#joinedTo.keys()) {
      const player = this.#rootOf(other);
      this.done.remarks.push(
        `${other.name} and ${player.name} are one player, and are now joined as ${player.name}.`,
      );
      this.data.join(player, other);
    }
    for (const player of this.#changed) if (!this.#joinedTo.has(player)) player.records.refresh();
    const isHere = (player: Player) => !this.#joinedTo.has(player);
    this.done.namesakes = uniqBy(this.done.namesakes, ({ player }) => player)
      .map((one) => ({ ...one, holders: one.holders.filter(isHere) }))
      .filter(({ player, holders }) => isHere(player) && holders.length > 0);
  }

  #rootOf(player: Player): Player {
    const other = this.#joinedTo.get(player);
    return other ? this.#rootOf(other) : player;
  }

  #claim(id: string, player: Player): void {
    const [owner, root] = [this.#rootOf(this.#owners.get(id) ?? player), this.#rootOf(player)];
    // The one whose name needed no number stays.
    const [kept, other] =
      root.profile.givenName && !owner.profile.givenName ? [owner, root] : [root, owner];
    if (kept !== other) this.#joinedTo.set(other, kept);
    this.#owners.set(id, player);
  }

  #identify(profile: Person['profile'], signs: readonly string[]) {
    const here = [...profile.ids, ...signs].map((id) => this.#owners.get(id)).find(Boolean);
    const player = here ?? this.data.newcomer(profile);
    for (const id of [...profile.ids, ...signs]) this.#claim(id, player);
    return { player, isNew: !here };
  }

  /** A newcomer's name, and any that was changed later there than here. All of them give way to the rest. */
  #namesFor(arrivals: readonly { player: Player; person: Person }[]): Map<Player, Named> {
    const wanted = new Map<Player, Named>();
    for (const { player: own, person } of arrivals) {
      const player = this.#rootOf(own);
      const now = wanted.get(player) ?? (this.#known.has(player) ? player.profile : undefined);
      if (!now || isNamedLater(person.profile, now)) wanted.set(player, person.profile);
    }
    const staying = [...this.#known.keys()].filter(
      (player) => !wanted.has(player) && !this.#joinedTo.has(player),
    );
    const taken = new Set(staying.map(({ name }) => nameKey(name)));
    // Those who are here already choose first, and then those who needed no number there.
    const turn = ([player, { givenName }]: [Player, Named]) =>
      this.#known.has(player) ? 0 : givenName ? 2 : 1;
    return new Map(
      sortBy([...wanted], [turn]).map(([player, named]) => [player, withFreeName(named, taken)]),
    );
  }

  #give(player: Player, { rounds, notes }: Person, ids: string[], names: Map<Player, Named>): void {
    const [{ name }, known] = [player, this.#known.get(player)];
    const merged = (profile: Person['profile']) => ({
      ...profile,
      ...names.get(player),
      ids: uniq([...profile.ids, ...ids]),
    });
    if (!known || !isEqual(merged(player.profile), player.profile)) player.write(merged);
    if (!known) this.done.players++;
    else if (name !== player.name)
      this.done.remarks.push(`${name} has been renamed ${player.name}.`);

    const isKnown = (id: string) =>
      [player, ...this.#joinedTo.keys()].some(
        (one) => this.#rootOf(one) === player && this.#known.get(one)?.has(id),
      );
    const fresh = uniqBy([...rounds, ...notes], ({ id }) => id).filter(({ id }) => !isKnown(id));
    player.records.history.add(fresh);
    this.#known.set(player, new Set([...(known ?? []), ...fresh.map(({ id }) => id)]));
    if (fresh.length > 0) this.#changed.add(player);
    this.done.rounds += fresh.filter(isRound).length;
  }

  /** Two in one file are known to be two people. */
  #noteNamesakes(
    arrivals: readonly { player: Player; person: Person; isNew: boolean }[],
    file: number,
  ): void {
    const arrived = new Set(arrivals.map(({ player }) => this.#rootOf(player)));
    const others = [...this.#known.keys()].filter((player) => !arrived.has(player));
    const byName = groupBy(others, ({ profile }) => `=${nameKey(givenNameOf(profile))}`);
    for (const { player, person, isNew } of arrivals) {
      const holders = byName[`=${nameKey(givenNameOf(person.profile))}`];
      const isWaiting = givenNameOf(player.profile) !== player.name;
      if (holders && (isWaiting || !isNew))
        this.done.namesakes.push({ player, holders, isNew, file });
    }
  }
}
