import { addDays, localDay } from '../engine/dates.ts';
import { InputError } from '../engine/input-error.ts';
import { secondsLeft, wordsPlayed } from '../engine/record.ts';
import { formatClock, plural } from '../engine/text.ts';
import { isHeldElsewhere, type Save } from '../storage/saves.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { claim } from './claim.ts';
import { dailySequel, openDaily } from './daily.ts';
import { dailyParts, isSetDone, partsDone } from './daily-set.ts';
import { Play } from './play.ts';
import { continueSeries } from './series.ts';
import type { Session } from './session.ts';
import type { View } from './views/view.ts';

export type Unfinished = { label: string; progress: string; open(): View; discard?(): void };

/** What the player left unfinished, most recent first. */
export function* unfinished(session: Session): Generator<Unfinished, void> {
  const savedSets = new Set<string | undefined>();
  for (const save of session.player.ledger.saves.all()) {
    savedSets.add(save.round.daily?.date);
    if (isHeldElsewhere(save)) continue;
    yield {
      ...describe(session, save),
      open: () => ({ kind: 'play', play: reopen(session, save, session.lexiconOf(save.round)) }),
      discard: () => reopen(session, save, session.lexiconForReview(save.round)).round.giveUp(),
    };
  }
  // A daily set that was left between two rounds has no save.
  for (const date of [session.today, addDays(session.today, -1)]) {
    const done = partsDone(session, date);
    if (done === 0 || isSetDone(session, date) || savedSets.has(date)) continue;
    yield {
      label: `Daily ${date}`,
      progress: `${done} of ${dailyParts(session).length} played`,
      open: () => openDaily(session, date),
    };
  }
}

export function resumeLatest(session: Session): View {
  const [latest] = unfinished(session);
  if (!latest) throw new InputError(`${session.player.name} has no unfinished round to resume.`);
  return latest.open();
}

function reopen(session: Session, seen: Save, lexicon: Lexicon): Play {
  const game = session.game(seen.round.game);
  const { round, series } = claim(session, seen);
  const sequel = () =>
    round.daily
      ? dailySequel(session, round.daily.date)
      : series && continueSeries(session, game, series, lexicon);
  return new Play(session, { game, puzzle: round.puzzle, lexicon, series, state: round, sequel });
}

function describe(session: Session, { round }: Save): { label: string; progress: string } {
  const title = session.games.find(({ id }) => id === round.game)?.title ?? round.game;
  const left = secondsLeft(round.puzzle, round.elapsed);
  const progress = [
    `${plural(wordsPlayed(round.moves).length, 'word')} played`,
    ...(left === undefined ? [] : [`${formatClock(left)} left`]),
    `begun ${localDay(new Date(round.startedAt))}`,
  ];
  return {
    label: `${title} (${round.daily ? 'daily' : round.rules})`,
    progress: progress.join(', '),
  };
}
