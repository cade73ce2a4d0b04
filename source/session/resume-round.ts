import { playedFor, spellingOf } from '../engine/record.ts';
import { available } from '../storage/files/save-folder.ts';
import { entriesOf, type KeptList, speller } from '../storage/kept-list.ts';
import type { Asked, Save } from '../storage/saves.ts';
import { findSpelled } from '../words/entry.ts';
import { reversed } from '../words/reversed.ts';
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
    const edited = {
      ...series,
      queue: series.queue.map((asked) => asEdited(asked, list)),
      missed: series.missed?.map(speller(list)),
    };
    const { upcoming, purpose } = deal(session, game, edited, lexicon);
    return { puzzle: upcoming.next().value ?? setup.puzzle, purpose, series: edited };
  }
  const word = speller(list)(spellingOf(setup.puzzle));
  const { upcoming, purpose } = deal(session, game, { ...series, place: 0 }, lexicon);
  const seen = new Set(
    session.player.records
      .latest(game.id, series.place)
      .map(({ puzzle }) => speller(list)(spellingOf(puzzle))),
  );
  let place = 0;
  let firstUnseen: Partial<ActiveRoundSetup> | undefined;
  for (let puzzle = upcoming.next().value; puzzle; puzzle = upcoming.next().value, place++) {
    const here = { puzzle, purpose, series: { ...series, place } };
    if (spellingOf(puzzle) === word) return { ...here, upcoming };
    if (!seen.has(spellingOf(puzzle))) firstUnseen ??= here;
  }
  return saved?.moves.length ? {} : (firstUnseen ?? {});
}

function asEdited(asked: Asked, list: KeptList): Asked {
  const formerly = (asked.isReversed && asked.meaning) || asked.word;
  const entry = findSpelled(entriesOf(list), speller(list)(formerly));
  return { formerly, ...asked, ...(entry && asked.isReversed ? reversed(entry) : entry) };
}
