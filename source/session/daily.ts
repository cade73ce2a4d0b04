import type { RoundState } from '../engine/record.ts';
import { builtInLexicon } from '../storage/dictionaries.ts';
import type { Save } from '../storage/saves.ts';
import { isDay } from '../text/dates.ts';
import { InputError } from '../text/input-error.ts';
import { quote } from '../text/printable.ts';
import { ActiveRound } from './active-round.ts';
import { claim } from './claim.ts';
import { dailyParts, dailyPuzzle, partsDone } from './daily-set.ts';
import type { Session } from './session.ts';

/** The unfinished or next round of a day's set; nothing once the set is done. */
export function dailyRound(session: Session, date: string): ActiveRound | undefined {
  if (!isDay(date)) throw new InputError(`${quote(date)} is not a date of the form YYYY-MM-DD.`);
  const { records } = session.player;
  records.refresh();
  const progress = records.summary().dailies[date];
  const part = partsDone(session, date);
  const isThisPart = ({ round }: Save) => round.daily?.date === date && round.daily.part === part;
  const save = [...records.saves.all()].find(isThisPart);
  // A set already begun stays open even if the player's date goes back, as on a flight west.
  if (date > session.today && !progress && !save) {
    throw new InputError(`${date} is in the future. Its set opens on that day.`);
  }
  const next = dailyParts(session)[part];
  if (!next) return undefined;

  const daily = { date, part, begunOn: progress?.begunOn ?? session.today };
  const state: Partial<RoundState> = save ? claim(session, save).round : { daily };
  return new ActiveRound(session, {
    game: next.game,
    puzzle: state.puzzle ?? dailyPuzzle(session, date, next),
    lexicon: builtInLexicon,
    state,
  });
}
