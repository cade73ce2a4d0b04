import { basename } from 'node:path';
import { once } from 'es-toolkit/function';
import type { Game } from '../engine/game.ts';
import { Random } from '../engine/random.ts';
import { type FinishedRound, isHinted, type Puzzle, type RoundState } from '../engine/record.ts';
import { Round, type RoundEvent } from '../engine/round.ts';
import { standingOf } from '../engine/summary.ts';
import { printable } from '../engine/text.ts';
import type { Lesson } from '../engine/word-book.ts';
import type { Player } from '../storage/player.ts';
import type { Series } from '../storage/saves.ts';
import { uniqueId } from '../system/unique-id.ts';
import type { Lexicon } from '../words/lexicon.ts';
import type { Session } from './session.ts';
import { aidsSetting, chosenValue } from './settings.ts';
import type { Step } from './views/view.ts';

/** What comes after a round; where there is a `question`, only if the player says yes. */
export type Sequel = { question?: string; label: string; open(): Step };

export type PlaySetup = {
  game: Game;
  puzzle: Puzzle;
  lexicon: Lexicon;
  series?: Series;
  /** The daily set or the challenge that it belongs to, and its progress if it is being resumed. */
  state?: Partial<RoundState>;
  sequel?: () => Sequel | undefined;
};

/** A round that a player is playing: it is saved after every move, and recorded when it ends. */
export class Play {
  readonly game: Game;
  readonly round: Round;
  readonly player: Player;
  readonly sequel: () => Sequel | undefined;
  /** The player's best under these rules before this round. */
  readonly best: number | null;
  finished: FinishedRound | undefined;
  readonly #fixed: Omit<RoundState, 'moves' | 'elapsed'>;
  #isHeld = false;

  constructor(
    readonly session: Session,
    readonly setup: PlaySetup,
  ) {
    const { game, puzzle, lexicon, state } = setup;
    const { clock, player } = session;
    const id = state?.id ?? uniqueId();
    this.game = game;
    this.player = player;
    this.sequel = once(() => setup.sequel?.());
    this.round = new Round({
      game,
      puzzle,
      lexicon,
      clock,
      random: new Random(session.seed ?? id),
      playerName: player.name,
      moves: state?.moves ?? [],
      elapsed: state?.elapsed ?? 0,
    });
    const { file } = lexicon;
    const dictionary = file ? `, ${basename(file.path)} (${file.fingerprint})` : '';
    const words = setup.series?.options.words;
    const list = words ? `, ${basename(String(words))}` : '';
    this.#fixed = {
      id,
      game: game.id,
      puzzle,
      rules: printable(this.round.table.rules + list + dictionary),
      dictionary: file,
      startedAt: clock.date().toISOString(),
      ...state,
    };
    this.best = standingOf(player.ledger.summary(), game.id, this.#fixed.rules).best;
    this.round.subscribe((event) => this.#keep(event));
  }

  get state(): RoundState {
    return { ...this.#fixed, moves: [...this.round.moves], elapsed: this.round.elapsed };
  }

  get instructions(): string[] {
    return this.game.instructions[this.round.table.title] ?? [];
  }

  get needsInstructions(): boolean {
    return !this.player.profile.seen.includes(this.round.table.title);
  }

  get showsAids(): boolean {
    return chosenValue(this.player, aidsSetting) === 'show';
  }

  get isNewBest(): boolean {
    const { best, finished } = this;
    if (!finished || best === null) return false;
    return finished.score > best && !isHinted(finished);
  }

  /** Whether its end asks about another round, in a game that repeats or in the daily set. */
  get asksForMore(): boolean {
    return this.game.repeats || this.#fixed.daily !== undefined;
  }

  /** The file of `--results`, if one was given. */
  get resultsFile(): string | undefined {
    const file = this.setup.series?.options.results;
    return typeof file === 'string' ? file : undefined;
  }

  /** Starts the clock, or starts it again after a pause. */
  resume(): void {
    if (this.needsInstructions) {
      const { title } = this.round.table;
      this.player.update((profile) => ({
        ...profile,
        seen: [...new Set([...profile.seen, title])],
      }));
    }
    this.#isHeld = true;
    this.session.current = this;
    this.round.resume();
    // The board comes first. Then a first lookup now keeps the first word's Enter quick.
    this.session.clock.after(0, () => {
      if (!this.#isHeld || this.finished) return;
      this.#save();
      this.setup.lexicon.meaning('words');
    });
  }

  pause(): void {
    this.round.pause();
  }

  /** Keeps the round for later, and lets any process resume it. */
  leave(): void {
    const wasHeld = this.#isHeld;
    this.#isHeld = false;
    // Pausing saves, so only a round that was paused already needs saving here.
    if (wasHeld && this.round.paused) this.#save();
    else this.round.pause();
    if (this.session.current === this) this.session.current = undefined;
  }

  #keep(event: RoundEvent): void {
    if (event === 'end') this.#record();
    // A countdown is saved as it runs, so that a kill does not give time back.
    else if (event === 'progress' || (event === 'second' && this.setup.puzzle.seconds))
      this.#save();
  }

  #save(): void {
    const save = { round: this.state, series: this.setup.series };
    this.session.notices.trySaving(() => this.player.ledger.saves.write(save, this.#isHeld));
  }

  #record(): void {
    const { result } = this.round;
    if (!result) return;
    const { clock, data, today } = this.session;
    const round = { ...this.state, ...result, finishedAt: clock.date().toISOString(), day: today };
    const tallies = this.game.isTallied ? [data.tallyFile(this.game.id), this.resultsFile] : [];
    this.finished = round;
    this.player.ledger.finish({
      round,
      lesson: this.#lesson(round),
      tallies: tallies.filter((tally) => tally !== undefined),
    });
  }

  #lesson(round: FinishedRound): Lesson | undefined {
    const {
      outcome,
      puzzle: { answer: word },
    } = round;
    if (!word) return undefined;
    const isRecalled = outcome === 'won' && !isHinted(round);
    if (outcome !== 'lost' && !this.setup.series?.options.practice) return undefined;
    const meaning = this.setup.lexicon.meaning(word) ?? '';
    return { word, meaning, kind: isRecalled ? 'recalled' : 'missed' };
  }
}
