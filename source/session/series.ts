import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { uniq } from 'es-toolkit/array';
import { mapValues } from 'es-toolkit/object';
import type { Game, Options } from '../engine/game.ts';
import type { OwnList } from '../engine/record.ts';
import { Results } from '../storage/results-file.ts';
import type { Save, Series } from '../storage/saves.ts';
import { InputError, unlessRefused } from '../text/input-error.ts';
import { printable } from '../text/printable.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { ActiveRound, type ActiveRoundSetup } from './active-round.ts';
import { dealerFor } from './dealer.ts';
import { newId } from './ids.ts';
import { markWord } from './mark-word.ts';
import { reopen } from './resume-round.ts';
import type { Session } from './session.ts';
import { asOptions } from './settings.ts';

/** The first round of as many as the player cares to play. Writes nothing until it is begun. */
export function startSeries(
  session: Session,
  game: Game,
  asked: Options,
  only?: string[],
): ActiveRound {
  const given = settled(session, game, asked);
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
  const earlier = puzzle.list && !only ? earlierSitting(session, puzzle.list, series) : undefined;
  if (earlier && puzzle.list?.key)
    return reopen(session, earlier, session.lexiconOf(earlier.round));
  if (earlier?.series?.place) {
    session.notices.add(
      `Starting from word 1. Word ${earlier.series.place + 1} of this file waits under Continue, in the menu.`,
    );
  }
  return new ActiveRound(session, { game, puzzle, lexicon, series, upcoming });
}

/** Deals the round that follows this one, if its series has another. */
export function nextInSeries(active: ActiveRound): ActiveRoundSetup | undefined {
  const { session, setup } = active;
  if (!setup.series) return undefined;
  const { game, lexicon } = setup;
  const series = {
    ...setup.series,
    place: setup.series.place + 1,
    missed: missedInSeries(active),
    score: scoreInSeries(active),
  };
  const upcoming = setup.upcoming ?? deal(session, game, series, lexicon);
  const puzzle = unlessRefused(() => upcoming.next().value, session.notices.add);
  return puzzle ? { game, puzzle, lexicon, series, upcoming } : undefined;
}

/** The answers that the sitting has missed so far. */
export function missedInSeries({ setup, finished }: ActiveRound): string[] {
  const latest = finished?.outcome === 'lost' ? finished.puzzle.answer : undefined;
  return uniq([...(setup.series?.missed ?? []), ...(latest ? [latest] : [])]);
}

export const scoreInSeries = ({ setup, finished }: ActiveRound) =>
  (setup.series?.score ?? 0) + (finished?.score ?? 0);

/** Practice of the word book's due words, or of just `words`, which are added to it first. */
export function startPractice(session: Session, words?: string[]): ActiveRound {
  const game = session.games.find(({ practice }) => practice);
  if (!game?.practice) throw new InputError('No game here can practise words.');
  for (const word of words ?? []) markWord(session, word);
  return startSeries(session, game, game.practice, words);
}

/** A series may be resumed from another folder, or after its list is renamed. */
export function settled({ data }: Session, game: Game, options: Options): Options {
  const settlers = {
    input: resolve,
    tally: resultsPath,
    list: (name: string) => data.lists.get(name).key,
  };
  return mapValues(options, (value, name) => {
    const file = game.flags[name]?.file;
    return file ? settlers[file](String(value)) : value;
  });
}

function deal(session: Session, game: Game, series: Series, lexicon: Lexicon) {
  return game.deal(series.options, dealerFor(session, game, series, lexicon));
}

/** A sitting of the same words that was left unfinished, and was dealt in the same way. */
function earlierSitting({ player }: Session, list: OwnList, { options }: Series): Save | undefined {
  const switches = (all: Options = {}) =>
    Object.keys(all)
      .filter((name) => all[name] === true)
      .join();
  return [...player.records.saves.all()].find(
    ({ round: { puzzle }, series }) =>
      series &&
      (list.key ? puzzle.list?.key === list.key : puzzle.list?.id === list.id) &&
      switches(series.options) === switches(options),
  );
}

function resultsPath(file: string): string {
  const { path } = new Results(file);
  if (existsSync(dirname(path))) return path;
  throw new InputError(`Cannot keep results in ${printable(path)}: there is no such folder.`);
}
