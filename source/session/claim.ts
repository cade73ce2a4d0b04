import { isHeldElsewhere } from '../storage/save-folder.ts';
import type { Save } from '../storage/saves.ts';
import { InputError } from '../text/input-error.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { ActiveRound } from './active-round.ts';
import type { Session } from './session.ts';

/** A saved round as it is on the disk now, ready to be claimed. */
export function reopen(session: Session, seen: Save, lexicon: Lexicon): ActiveRound {
  const game = session.game(seen.round.game);
  session.player.records.refresh();
  const save = session.player.records.saves.read(seen.round.id);
  if (!save || isHeldElsewhere(save)) throw new InputError(whyTaken(save));
  const { round, series } = save;
  return new ActiveRound(session, { game, puzzle: round.puzzle, lexicon, series, state: round });
}

/** Takes a saved or daily round for this process, unless another window has got to it first. */
export function claim(active: ActiveRound): void {
  const { player, session, setup, state } = active;
  let refusal: string | undefined;
  session.notices.trySaving(() =>
    player.records.locked(() => {
      refusal = obstacleTo(active);
      if (!refusal) player.records.saves.write({ round: state, series: setup.series }, true);
    }),
  );
  if (refusal) throw new InputError(refusal);
}

function obstacleTo({ player: { records }, setup, state }: ActiveRound): string | undefined {
  const { id, daily, elapsed, moves } = state;
  records.forget();
  if (daily && !setup.state?.id) {
    const rival = records.saves.ofDaily(daily.date, daily.part);
    const done = records.summary().dailies[daily.date]?.scores.length ?? 0;
    return rival || done > daily.part ? whyTaken(rival) : undefined;
  }
  const save = records.saves.read(id);
  const isUntouched = save?.round.elapsed === elapsed && save.round.moves.length === moves.length;
  return isUntouched && !isHeldElsewhere(save) ? undefined : whyTaken(save);
}

export function whyTaken(save: Pick<Save, 'holder'> | undefined): string {
  if (!save) return 'That round has been finished in another window.';
  if (isHeldElsewhere(save)) return 'That round is open in another window.';
  return 'That round has moved on in another window. Open it again.';
}
