import { isHeldElsewhere, type Save } from '../storage/saves.ts';
import { InputError } from '../text/input-error.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { ActiveRound } from './active-round.ts';
import type { Session } from './session.ts';

/** Takes an unfinished round for this process, as it is on the disk now. */
export function claim({ player: { records }, notices }: Session, seen: Save): Save {
  records.refresh();
  let save: Save | undefined = seen;
  notices.trySaving(() =>
    records.locked(() => {
      save = records.saves.read(seen.round.id);
      if (save && !isHeldElsewhere(save)) records.saves.write(save, true);
    }),
  );
  if (!save) throw new InputError('That round has been finished in another window.');
  if (isHeldElsewhere(save)) throw new InputError('That round is open in another window.');
  return save;
}

export function reopen(session: Session, seen: Save, lexicon: Lexicon): ActiveRound {
  const game = session.game(seen.round.game);
  const { round, series } = claim(session, seen);
  return new ActiveRound(session, { game, puzzle: round.puzzle, lexicon, series, state: round });
}
