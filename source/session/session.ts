import type { Clock } from '../engine/clock.ts';
import { localDay } from '../engine/dates.ts';
import type { Game } from '../engine/game.ts';
import { InputError } from '../engine/input-error.ts';
import type { RoundState } from '../engine/record.ts';
import { quote } from '../engine/text.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { builtInLexicon, lexiconFor } from '../storage/dictionaries.ts';
import type { Notices } from '../storage/notices.ts';
import type { Player } from '../storage/player.ts';
import type { Lexicon } from '../words/lexicon.ts';

export type SessionSetup = {
  games: readonly Game[];
  clock: Clock;
  data: DataFolder;
  lexicon: Lexicon;
  seed?: string;
  /** Until someone gives a name, the player is the guest. */
  player?: Player;
};

export const guestName = 'guest';

/** One run of wordtui: who is playing, with which words, and where their results go. */
export class Session {
  readonly games: readonly Game[];
  readonly clock: Clock;
  readonly data: DataFolder;
  readonly notices: Notices;
  readonly lexicon: Lexicon;
  readonly seed: string | undefined;
  player: Player;
  /** What the main menu next says first: a welcome, or what has just happened. */
  news: string | undefined;
  /** The last result's share text, to print on leaving. */
  parting: string | undefined;
  /** The round being played, so that a signal can stop its clock and save it. */
  current: { pause(): void; leave(): void } | undefined;
  #otherLexicon: Lexicon | undefined;

  constructor(setup: SessionSetup) {
    this.games = setup.games;
    this.clock = setup.clock;
    this.data = setup.data;
    this.notices = setup.data.notices;
    this.lexicon = setup.lexicon;
    this.seed = setup.seed;
    this.player = setup.player ?? setup.data.player(guestName);
  }

  get today(): string {
    return localDay(this.clock.date());
  }

  game(id: string): Game {
    const game = this.games.find((candidate) => candidate.id === id);
    if (!game) throw new InputError(`This wordtui has no game called ${quote(id)}.`);
    return game;
  }

  takeNews(): string | undefined {
    const { news } = this;
    this.news = undefined;
    return news;
  }

  switchTo(player: Player): void {
    this.player = player;
    this.data.remember(player);
    player.ledger.refresh();
  }

  /** The dictionary that a stored round was played with. Throws if its file has gone. */
  lexiconOf({ dictionary }: RoundState): Lexicon {
    if (!dictionary) return builtInLexicon;
    if (dictionary.fingerprint === this.lexicon.file?.fingerprint) return this.lexicon;
    if (this.#otherLexicon?.file?.path !== dictionary.path) {
      this.#otherLexicon = lexiconFor(dictionary.path, this.notices.add);
    }
    return this.#otherLexicon;
  }

  /** For looking back at a round, where the built-in words will do if its own have gone. */
  lexiconForReview(round: RoundState): Lexicon {
    try {
      return this.lexiconOf(round);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notices.add(`${error.message} The built-in words stand in for it.`);
      return builtInLexicon;
    }
  }

  /** Saves whatever is in progress. Safe to call more than once. */
  close(): void {
    this.current?.leave();
    this.player.ledger.refresh();
  }
}
