import { InputError } from '../engine/input-error.ts';
import { isHeldElsewhere, type Save } from '../storage/saves.ts';
import type { Session } from './session.ts';

/** Takes an unfinished round for this process, as it is on the disk now. */
export function claim({ player: { ledger }, notices }: Session, seen: Save): Save {
  ledger.refresh();
  let save: Save | undefined = seen;
  notices.trySaving(() =>
    ledger.locked(() => {
      save = ledger.saves.read(seen.round.id);
      if (save && !isHeldElsewhere(save)) ledger.saves.write(save, true);
    }),
  );
  if (!save) throw new InputError('That round has been finished in another window.');
  if (isHeldElsewhere(save)) throw new InputError('That round is open in another window.');
  return save;
}
