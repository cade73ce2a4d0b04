import { keyOf, playedFor } from '../engine/record.ts';
import { available } from '../storage/files/save-folder.ts';
import type { Player } from '../storage/player.ts';
import type { Save } from '../storage/saves.ts';

/** Takes a saved or daily round for this process, unless another window has got to it first. */
export function claim({ records }: Player, { round: state, series }: Save, isSaved: boolean): void {
  const { id, elapsed, moves } = state;
  const daily = playedFor('daily', state);
  const isAsSeen = ({ round }: Save) =>
    round.elapsed === elapsed && round.moves.length === moves.length;
  records.saves.claim({ round: state, series }, () => {
    records.forget();
    if (isSaved || !daily) return available(records.saves.read(id), isAsSeen);
    const rival = records.saves.ofDaily(daily, daily.part);
    const done = records.summary().dailies[keyOf(daily)]?.scores.length ?? 0;
    return (rival || done > daily.part) && available(rival, () => false);
  });
}
