import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { uniq } from 'es-toolkit/array';
import { mapValues } from 'es-toolkit/object';
import type { Game, Options } from '../engine/game.ts';
import { type PurposeOf, playedFor, spellingOf } from '../engine/record.ts';
import { newId } from '../storage/ids.ts';
import { Results } from '../storage/results-file.ts';
import type { Save, Series } from '../storage/saves.ts';
import { InputError, unlessRefused } from '../text/input-error.ts';
import { printable } from '../text/printable.ts';
import { ActiveRound, type ActiveRoundSetup } from './active-round.ts';
import { deal, namedIn } from './dealer.ts';
import { reopen } from './resume-round.ts';
import type { Session } from './session.ts';
import { asOptions } from './settings.ts';
import { markWord } from './word-book.ts';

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
  const { upcoming, purpose } = deal(session, game, series, lexicon);
  const puzzle = upcoming.next().value;
  if (!puzzle) throw new InputError('There is nothing to deal.');
  const list = playedFor('list', { purpose });
  const earlier = list && !only ? earlierSitting(session, game, list, series) : undefined;
  if (earlier && list?.id) return reopen(session, earlier, session.lexiconOf(earlier.round));
  if (earlier?.series?.place) {
    session.notices.add(
      `Starting from word 1. Word ${earlier.series.place + 1} of this file waits under Continue, in the menu.`,
    );
  }
  return new ActiveRound(session, { game, puzzle, lexicon, purpose, series, upcoming });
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
  return unlessRefused(() => {
    const { upcoming, purpose } = setup.upcoming ? setup : deal(session, game, series, lexicon);
    const puzzle = upcoming?.next().value;
    return puzzle ? { game, puzzle, lexicon, purpose, series, upcoming } : undefined;
  }, session.notices.add);
}

/** The answers that the sitting has missed so far. */
export function missedInSeries({ setup, finished }: ActiveRound): string[] {
  const latest = finished?.outcome === 'lost' ? spellingOf(finished.puzzle) : undefined;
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

/** A sitting of the same words that was left unfinished, and was dealt in the same way. */
function earlierSitting(
  { player }: Session,
  game: Game,
  list: PurposeOf<'list'>,
  { options }: Series,
): Save | undefined {
  // A file may have moved, but a kept list must be the same version of it.
  const wayOf = (all: Options) =>
    Object.entries(all)
      .filter(([, value]) => value === true)
      .join();
  const isSame = (other?: PurposeOf<'list'>) =>
    other && !other.id && other.fingerprint === list.fingerprint;
  return [...player.records.saves.all()].find(
    ({ round, series }) =>
      series &&
      (list.id
        ? namedIn(game, series.options, 'list') === namedIn(game, options, 'list')
        : isSame(playedFor('list', round))) &&
      wayOf(series.options) === wayOf(options),
  );
}

function resultsPath(file: string): string {
  const { path } = new Results(file);
  if (existsSync(dirname(path))) return path;
  throw new InputError(`Cannot keep results in ${printable(path)}: there is no such folder.`);
}
