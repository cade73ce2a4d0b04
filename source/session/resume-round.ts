import { playedFor, spellingOf } from '../engine/record.ts';
import { available } from '../storage/files/save-folder.ts';
import { speller } from '../storage/kept-list.ts';
import type { Save } from '../storage/saves.ts';
import { ActiveRound, type ActiveRoundSetup } from './active-round.ts';
import { deal, namedIn } from './dealer.ts';
import type { Session } from './session.ts';

/** A saved round as it is on the disk now, ready to be claimed. */
export function reopen(
  session: Session,
  seen: Save,
  lexicon = session.lexiconOf(seen.round),
): ActiveRound {
  const game = session.game(seen.round.game);
  session.player.records.refresh();
  const { round: saved, series } = available(session.player.records.saves.read(seen.round.id));
  const setup = { game, puzzle: saved.puzzle, purpose: saved.purpose, lexicon, series, saved };
  return new ActiveRound(session, { ...setup, ...inEditedList(session, setup) });
}

/** Where a sitting stands now, if its list has been edited since. Nobody is asked for a typo that has been mended. */
function inEditedList(session: Session, setup: ActiveRoundSetup): Partial<ActiveRoundSetup> {
  const { game, series, lexicon, saved } = setup;
  const key = series && namedIn(game, series.options, 'list');
  const list = key && session.data.lists.find(key);
  if (!series || !list || list.fingerprint === playedFor('list', setup)?.fingerprint) return {};
  if (series.queue) {
    const queue = series.queue.map((asked) => ({ ...asked, word: speller(list)(asked.word) }));
    const { upcoming, purpose } = deal(session, game, { ...series, queue }, lexicon);
    return { puzzle: upcoming.next().value ?? setup.puzzle, purpose, series: { ...series, queue } };
  }
  const word = speller(list)(spellingOf(setup.puzzle));
  const { upcoming, purpose } = deal(session, game, { ...series, place: 0 }, lexicon);
  const seen = new Set(
    session.player.records
      .latest(game.id, series.place)
      .map(({ puzzle }) => speller(list)(spellingOf(puzzle))),
  );
  let [place, firstUnseen]: [number, Partial<ActiveRoundSetup>?] = [0];
  for (let puzzle = upcoming.next().value; puzzle; puzzle = upcoming.next().value, place++) {
    const here = { puzzle, purpose, series: { ...series, place } };
    if (spellingOf(puzzle) === word) return { ...here, upcoming };
    if (!seen.has(spellingOf(puzzle))) firstUnseen ??= here;
  }
  return saved?.moves.length ? {} : (firstUnseen ?? {});
}
