import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { uniq } from 'es-toolkit/array';
import { mapValues } from 'es-toolkit/object';
import type { Game, Options } from '../engine/game.ts';
import { Random } from '../engine/random.ts';
import type { OwnList } from '../engine/record.ts';
import { totalsOf, wasDealt } from '../progress/summary.ts';
import { dueWords } from '../progress/word-book.ts';
import { readList } from '../storage/dictionaries.ts';
import { Results } from '../storage/results.ts';
import type { Series } from '../storage/saves.ts';
import { InputError, unlessRefused } from '../text/input-error.ts';
import { printable } from '../text/printable.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { ActiveRound, type ActiveRoundSetup } from './active-round.ts';
import { newId } from './ids.ts';
import { markWord } from './mark-word.ts';
import type { Session } from './session.ts';
import { asOptions } from './settings.ts';

/** A dealer avoids this many of the player's latest puzzles. */
const dealsAvoided = 200;

/** The first round of as many as the player cares to play. Writes nothing until it is begun. */
export function startSeries(
  session: Session,
  game: Game,
  asked: Options,
  only?: string[],
): ActiveRound {
  // A series may be resumed from another folder.
  const given = mapValues(asked, (value, name) => {
    const file = game.flags[name]?.file;
    return file ? (file === 'tally' ? resultsPath : resolve)(String(value)) : value;
  });
  const series = {
    options: { ...asOptions(session.player, game.settings), ...given },
    seed: session.seed ?? newId(),
    isSeeded: session.seed !== undefined,
    place: 0,
    only,
  };
  const { lexicon } = session;
  const upcoming = deal(session, game, series, lexicon);
  const puzzle = upcoming.next().value;
  if (!puzzle) throw new InputError('There is nothing to deal.');
  if (puzzle.list) mentionUnfinished(session, puzzle.list);
  return new ActiveRound(session, { game, puzzle, lexicon, series, upcoming });
}

/** Deals the round that follows this one, if its series has another. */
export function nextInSeries(active: ActiveRound): ActiveRoundSetup | undefined {
  const { session, setup } = active;
  if (!setup.series) return undefined;
  const { game, lexicon } = setup;
  const series = { ...setup.series, place: setup.series.place + 1, missed: missedInSeries(active) };
  const upcoming = setup.upcoming ?? deal(session, game, series, lexicon);
  const puzzle = unlessRefused(() => upcoming.next().value, session.notices.add);
  return puzzle ? { game, puzzle, lexicon, series, upcoming } : undefined;
}

/** The answers that the sitting has missed so far. */
export function missedInSeries({ setup, finished }: ActiveRound): string[] {
  const latest = finished?.outcome === 'lost' ? finished.puzzle.answer : undefined;
  return uniq([...(setup.series?.missed ?? []), ...(latest ? [latest] : [])]);
}

/** Practice of the word book's due words, or of just `words`, which are added to it first. */
export function startPractice(session: Session, words?: string[]): ActiveRound {
  const game = session.games.find(({ practice }) => practice);
  if (!game?.practice) throw new InputError('No game here can practise words.');
  for (const word of words ?? []) markWord(session, word);
  return startSeries(session, game, game.practice, words);
}

function deal(session: Session, game: Game, series: Series, lexicon: Lexicon) {
  const { records } = session.player;
  const totals = totalsOf(records.summary(), game.id);
  return game.deal(series.options, {
    lexicon,
    random: (label) => new Random(`${series.seed}/${game.id}/${label}`),
    skip: series.place,
    isRecent: (letters) => !series.isSeeded && wasDealt(totals, letters, dealsAvoided),
    dueWords: () =>
      dueWords(records.book(), session.today).filter((word) => series.only?.includes(word) ?? true),
    readList: (path) => readList(path, session.notices.add),
    notify: session.notices.add,
  });
}

function mentionUnfinished({ player, notices }: Session, list: OwnList): void {
  const earlier = [...player.records.saves.all()].find(
    ({ round }) => round.puzzle.list?.id === list.id,
  );
  const place = earlier?.series?.place;
  if (!place) return;
  notices.add(
    `Starting from word 1. Word ${place + 1} of this file waits under Continue, in the menu.`,
  );
}

function resultsPath(file: string): string {
  const { path } = new Results(file);
  if (existsSync(dirname(path))) return path;
  throw new InputError(`Cannot keep results in ${printable(path)}: there is no such folder.`);
}
