import { type FinishedRound, playedFor } from '../engine/record.ts';
import { type Streak, streakOf } from '../progress/streak.ts';
import { countsForStreak, isFinished } from '../progress/summary.ts';
import { dailyLine } from '../storage/daily-pools.ts';
import { builtInLexicon } from '../storage/dictionaries.ts';
import type { Player } from '../storage/player.ts';
import { isDay } from '../text/dates.ts';
import { InputError } from '../text/input-error.ts';
import { quote } from '../text/printable.ts';
import { ActiveRound } from './active-round.ts';
import { reopen } from './resume-round.ts';
import type { Session } from './session.ts';

const allParts = ({ games }: Session) =>
  games.flatMap((game) => (game.daily ?? []).map((puzzleFrom) => ({ game, puzzleFrom })));

/** How far a player is into a day's set. A set keeps the number of parts that it was begun with. */
export function dailyProgress(session: Session, date: string, player = session.player) {
  const progress = player.records.summary().dailies[date];
  const parts = progress?.parts ?? allParts(session).length;
  return { done: progress?.scores.length ?? 0, parts, isDone: isFinished(progress) };
}

export function dailyStreak(session: Session, player = session.player): Streak {
  const days = Object.entries(player.records.summary().dailies)
    .filter(([date, progress]) => countsForStreak(date, progress))
    .map(([date]) => date);
  return streakOf(days, session.today);
}

/**
 * The unfinished or next round of a day's set; nothing once the set is done. It is the same for
 * everyone: no setting, history, seed or dictionary of the player's has a say.
 */
export function dailyRound(session: Session, date: string): ActiveRound | undefined {
  if (!isDay(date)) throw new InputError(`${quote(date)} is not a date of the form YYYY-MM-DD.`);
  const { records } = session.player;
  records.refresh();
  const progress = records.summary().dailies[date];
  const { done: part, parts, isDone } = dailyProgress(session, date);
  const save = records.saves.ofDaily(date, part);
  if (save) return reopen(session, save, builtInLexicon);
  // A set already begun stays open even if the player's date goes back, as on a flight west.
  if (date > session.today && !progress) {
    throw new InputError(`${date} is in the future. Its set opens on that day.`);
  }
  const next = allParts(session)[part];
  if (isDone || !next) return undefined;
  return new ActiveRound(session, {
    game: next.game,
    puzzle: next.puzzleFrom((pool) => dailyLine(pool, date, progress?.isFormat1)),
    lexicon: builtInLexicon,
    purpose: { kind: 'daily', date, part, parts, begunOn: progress?.begunOn ?? session.today },
  });
}

/** The first attempts at a day's set, in order, as they were dealt and played. */
export function dailyRounds({ records }: Player, date: string): FinishedRound[] {
  const scores = records.summary().dailies[date]?.scores ?? [];
  const found = new Map<number, FinishedRound>();
  for (const round of records.rounds('newest first')) {
    const daily = playedFor('daily', round);
    const part = daily?.date === date ? daily.part : -1;
    if (round.score === scores[part]) found.set(part, round);
    if (found.size === scores.length) break;
  }
  return scores.flatMap((_, part) => found.get(part) ?? []);
}
