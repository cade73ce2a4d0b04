import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { mapValues } from 'es-toolkit/object';
import type { Dealer, Game, Options } from '../engine/game.ts';
import { InputError } from '../engine/input-error.ts';
import { Random } from '../engine/random.ts';
import type { Puzzle } from '../engine/record.ts';
import { totalsOf } from '../engine/summary.ts';
import { printable } from '../engine/text.ts';
import { dueWords } from '../engine/word-book.ts';
import { Results } from '../storage/results.ts';
import type { Series } from '../storage/saves.ts';
import { Scramble } from '../storage/scramble.ts';
import { uniqueId } from '../system/unique-id.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { Play, type Sequel } from './play.ts';
import type { Session } from './session.ts';
import { asOptions } from './settings.ts';

/** The first round of as many as the player cares to play. Writes nothing until it is begun. */
export function startSeries(session: Session, game: Game, asked: Options): Play {
  const isFile = (key: string) => game.flags.some(({ usage }) => usage === `--${key} <file>`);
  // A series may be resumed from another folder.
  const given = mapValues(asked, (value, key) => (isFile(key) ? resolve(String(value)) : value));
  if (typeof given.results === 'string') checkResultsFile(given.results);
  if (given.words !== undefined) mentionUnfinished(session, given.words);
  const series = {
    options: { ...asOptions(session.player, game.settings), ...given },
    seed: session.seed ?? uniqueId(),
    isSeeded: session.seed !== undefined,
    place: 0,
  };
  const puzzles = deal(session, game, series, session.lexicon);
  return playOf(session, game, series, session.lexicon, firstOf(puzzles), puzzles);
}

/** What follows the round at `series.place`, dealt afresh as after a resume. */
export function continueSeries(
  session: Session,
  game: Game,
  series: Series,
  lexicon: Lexicon,
  puzzles = deal(session, game, { ...series, place: series.place + 1 }, lexicon),
): Sequel | undefined {
  let next: IteratorResult<Puzzle, void>;
  try {
    next = puzzles.next();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    session.notices.add(error.message);
    return undefined;
  }
  if (next.done) return undefined;
  const puzzle = next.value;
  const following = { ...series, place: series.place + 1 };
  return {
    question: 'Play again?',
    label: 'play again',
    open: () => ({
      kind: 'play',
      play: playOf(session, game, following, lexicon, puzzle, puzzles),
    }),
  };
}

export function deal(
  session: Session,
  game: Game,
  { options, seed, isSeeded, place }: Series,
  lexicon: Lexicon,
): Iterator<Puzzle, void> {
  const { ledger } = session.player;
  const random = (label: string | number) => new Random(`${seed}/${game.id}/${label}`);
  const dealer: Dealer = {
    lexicon,
    random,
    skip: place,
    recent: isSeeded ? [] : totalsOf(ledger.summary(), game.id).recentDeals,
    dueWords: () => dueWords(ledger.book(), session.today),
    openWords: (source, { anagramsWin }) =>
      new Scramble(source, { lexicon, random, anagramsWin, report: session.notices.add }),
  };
  return game.deal(options, dealer);
}

export function firstOf(puzzles: Iterator<Puzzle, void>): Puzzle {
  const first = puzzles.next();
  if (first.done) throw new InputError('There is nothing to deal.');
  return first.value;
}

function playOf(
  session: Session,
  game: Game,
  series: Series,
  lexicon: Lexicon,
  puzzle: Puzzle,
  rest: Iterator<Puzzle, void>,
): Play {
  const sequel = () => continueSeries(session, game, series, lexicon, rest);
  return new Play(session, { game, puzzle, lexicon, series, sequel });
}

function mentionUnfinished({ player, notices }: Session, words: Options[string]): void {
  const earlier = [...player.ledger.saves.all()].find(
    ({ series }) => series?.options.words === words,
  );
  const place = earlier?.series?.place;
  if (place)
    notices.add(
      `Starting from word 1. Word ${place + 1} of this file waits under Continue, in the menu.`,
    );
}

function checkResultsFile(path: string): void {
  if (!existsSync(dirname(new Results(path).path))) {
    throw new InputError(`Cannot keep results in ${printable(path)}: there is no such folder.`);
  }
}
