import { isDay } from '../engine/dates.ts';
import { InputError } from '../engine/input-error.ts';
import type { RoundState } from '../engine/record.ts';
import { quote } from '../engine/text.ts';
import { builtInLexicon } from '../storage/dictionaries.ts';
import type { Save } from '../storage/saves.ts';
import { claim } from './claim.ts';
import { dailyParts, dailyPuzzle, partsDone } from './daily-set.ts';
import { Play, type Sequel } from './play.ts';
import type { Session } from './session.ts';
import { dailySummary } from './views/daily-summary.ts';
import type { View } from './views/view.ts';

/** Wherever the player is in a day's set: its unfinished round, its next round, or its summary. */
export function openDaily(session: Session, date = session.today): View {
  if (!isDay(date)) throw new InputError(`${quote(date)} is not a date of the form YYYY-MM-DD.`);
  const { ledger } = session.player;
  ledger.refresh();
  const progress = ledger.summary().dailies[date];
  const part = partsDone(session, date);
  const isThisPart = ({ round }: Save) => round.daily?.date === date && round.daily.part === part;
  const save = [...ledger.saves.all()].find(isThisPart);
  // A set already begun stays open even if the player's date goes back, as on a flight west.
  if (date > session.today && !progress && !save) {
    throw new InputError(`${date} is in the future. Its set opens on that day.`);
  }
  const next = dailyParts(session)[part];
  if (!next) return dailySummary(session, date);

  const daily = { date, part, begunOn: progress?.begunOn ?? session.today };
  const state: Partial<RoundState> = save ? claim(session, save).round : { daily };
  const play = new Play(session, {
    game: next.game,
    puzzle: state.puzzle ?? dailyPuzzle(session, date, next),
    lexicon: builtInLexicon,
    state,
    sequel: () => dailySequel(session, date),
  });
  return { kind: 'play', play };
}

export function dailySequel(session: Session, date: string): Sequel {
  const parts = dailyParts(session);
  const done = partsDone(session, date);
  const next = parts[done];
  const open = () => openDaily(session, date);
  return next
    ? {
        question: `Next is ${next.game.title}, ${done + 1} of ${parts.length}. Go on?`,
        label: 'next round',
        open,
      }
    : { label: "the day's summary", open };
}
