import { available } from '../storage/save-folder.ts';
import type { Save } from '../storage/saves.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { ActiveRound } from './active-round.ts';
import type { Session } from './session.ts';

/** A saved round as it is on the disk now, ready to be claimed. */
export function reopen(session: Session, seen: Save, lexicon: Lexicon): ActiveRound {
  const game = session.game(seen.round.game);
  session.player.records.refresh();
  const { round, series } = available(session.player.records.saves.read(seen.round.id));
  return new ActiveRound(session, { game, puzzle: round.puzzle, lexicon, series, state: round });
}

/** Takes a saved or daily round for this process, unless another window has got to it first. */
export function claim({ player: { records }, setup, state }: ActiveRound): void {
  const { id, daily, elapsed, moves } = state;
  const isAsSeen = ({ round }: Save) =>
    round.elapsed === elapsed && round.moves.length === moves.length;
  records.saves.claim({ round: state, series: setup.series }, () => {
    records.forget();
    if (setup.state?.id || !daily) return available(records.saves.read(id), isAsSeen);
    const rival = records.saves.ofDaily(daily.date, daily.part);
    const done = records.summary().dailies[daily.date]?.scores.length ?? 0;
    return (rival || done > daily.part) && available(rival, () => false);
  });
}
