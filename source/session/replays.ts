import { isHinted, type RoundState } from '../engine/record.ts';
import { totalsOf, wasDealt } from '../progress/summary.ts';
import { sortLetters } from '../words/letters.ts';
import type { ActiveRound } from './active-round.ts';

/** A deal that nobody chose comes round again by chance, long after its answers are forgotten. */
const dealsRemembered = 20;

/** Whether the player has been shown this puzzle's answers: in a review, or by hints in a round left open. */
export function isReplay({ player: { records }, round, setup, state }: ActiveRound): boolean {
  const { rules } = round;
  const { game, puzzle, id, purpose } = state;
  if (rules.isMeantForReplay || purpose?.kind === 'list') return false;
  const wasChosen =
    rules.isChosen || setup.isRepeat || purpose?.kind === 'challenge' || setup.series?.isSeeded;
  const totals = totalsOf(records.summary(), game);
  if (wasDealt(totals, puzzle.letters, wasChosen ? totals.rounds : dealsRemembered)) return true;
  const isTwin = (other: RoundState) =>
    other.id !== id &&
    other.game === game &&
    sortLetters(other.puzzle.letters) === sortLetters(puzzle.letters);
  return (
    Boolean(wasChosen) &&
    [...records.saves.all()].some((save) => isTwin(save.round) && isHinted(save.round))
  );
}
