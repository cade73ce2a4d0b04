import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { uniq } from 'es-toolkit/array';
import { mapValues } from 'es-toolkit/object';
import type { Game, Options } from '../engine/game.ts';
import { playedFor, spellingOf } from '../engine/record.ts';
import { newId } from '../storage/ids.ts';
import type { Save, Series } from '../storage/saves.ts';
import { Results } from '../storage/tally/results-file.ts';
import { InputError, unlessRefused } from '../text/input-error.ts';
import { printable } from '../text/printable.ts';
import { ActiveRound, type ActiveRoundSetup } from './active-round.ts';
import { deal, isSitting, lexiconForSeries, namedIn } from './dealer.ts';
import { reopen } from './resume-round.ts';
import type { Session } from './session.ts';
import { asOptions } from './settings.ts';
import { queueFor, sittingAfter } from './sittings.ts';

/** The first round of as many as the player cares to play. Writes nothing until it is begun. */
export function startSeries(
  session: Session,
  game: Game,
  asked: Options,
  only?: string[],
): ActiveRound {
  const given = settled(session, game, asked);
  const key = namedIn(game, given, 'list');
  const series: Series = {
    options: { ...asOptions(session.player, game.settings), ...given },
    seed: session.seed ?? newId(),
    isSeeded: session.seed !== undefined,
    place: 0,
    only,
  };
  const earlier = key && !only && earlierSitting(session, game, series, key);
  if (earlier) return reopen(session, earlier);
  if (isSitting(game, given))
    series.queue = queueFor(session, given, key ? session.data.lists.get(key) : undefined);
  const lexicon = lexiconForSeries(session, game, series);
  const { upcoming, purpose } = deal(session, game, series, lexicon);
  const puzzle = upcoming.next().value;
  if (!puzzle) throw new InputError('There is nothing to deal.');
  const list = playedFor('list', { purpose });
  const waiting =
    list && !key && !only && earlierSitting(session, game, series, list.fingerprint)?.series;
  if (waiting && waiting.place > 0) {
    session.notices.add(
      `Starting from word 1. Word ${waiting.place + 1} of this file waits under Continue, in the menu.`,
    );
  }
  return new ActiveRound(session, { game, puzzle, lexicon, purpose, series, upcoming });
}

/** Deals the round that follows this one, if its series has another. */
export function nextInSeries(active: ActiveRound): ActiveRoundSetup | undefined {
  const { session, setup } = active;
  if (!setup.series) return undefined;
  const series = seriesAfter(active, setup.series);
  const { game } = setup;
  const lexicon = series.queue ? lexiconForSeries(session, game, series) : setup.lexicon;
  return unlessRefused(() => {
    const { upcoming, purpose } =
      setup.upcoming && !series.queue ? setup : deal(session, game, series, lexicon);
    const puzzle = upcoming?.next().value;
    return puzzle ? { game, puzzle, lexicon, purpose, series, upcoming } : undefined;
  }, session.notices.add);
}

export function seriesAfter(active: ActiveRound, before: Series): Series {
  const { session, finished } = active;
  return {
    ...(before.queue && finished ? sittingAfter(session, before, finished) : before),
    place: before.place + 1,
    missed: missedInSeries(active),
    score: scoreInSeries(active),
  };
}

/** The answers that the sitting has missed so far. */
export function missedInSeries({ setup, finished }: ActiveRound): string[] {
  const latest = finished?.outcome === 'lost' ? spellingOf(finished.puzzle) : undefined;
  return uniq([...(setup.series?.missed ?? []), ...(latest ? [latest] : [])]);
}

export const scoreInSeries = ({ setup, finished }: ActiveRound) =>
  (setup.series?.score ?? 0) + (finished?.score ?? 0);

/** The word book's practice; or a list's play, its practice or its test. */
export function startWords(
  session: Session,
  way: { practice?: true; reverse?: true; test?: true; shuffle?: true },
  key?: string,
) {
  const game = session.games.find(({ practice }) => practice);
  if (!game) throw new InputError('No game here can play your own words.');
  return startSeries(session, game, { ...(key && game.playList?.(key, false)), ...way });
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

/** An unfinished sitting that was dealt in the same way: of a kept list by its key, or of a file by its words. */
function earlierSitting(
  { player }: Session,
  game: Game,
  { options }: Series,
  id: string,
): Save | undefined {
  const wayOf = (all: Options) =>
    Object.keys(all)
      .filter((name) => all[name] === true)
      .sort()
      .join();
  return [...player.records.saves.all()].find(
    ({ round, series }) =>
      series &&
      (namedIn(game, series.options, 'list') ?? playedFor('list', round)?.fingerprint) === id &&
      wayOf(series.options) === wayOf(options),
  );
}

function resultsPath(file: string): string {
  const { path } = new Results(file);
  if (existsSync(dirname(path))) return path;
  throw new InputError(`Cannot keep results in ${printable(path)}: there is no such folder.`);
}
