import type { Game, Options } from '../engine/game.ts';
import type { Puzzle } from '../engine/record.ts';
import { type Streak, streakOf } from '../progress/streak.ts';
import { countsForStreak } from '../progress/summary.ts';
import { builtInLexicon } from '../storage/dictionaries.ts';
import { deal } from './series.ts';
import type { Session } from './session.ts';

export type DailyPart = { game: Game; options: Options };

export function dailyParts(session: Session): DailyPart[] {
  return session.games.flatMap((game) => (game.daily ?? []).map((options) => ({ game, options })));
}

/** The same for everyone: no setting, history, seed or dictionary of the player's has a say. */
export function dailyPuzzle(session: Session, date: string, { game, options }: DailyPart): Puzzle {
  const seed = `daily/${date}/${Object.values(options).join()}`;
  return deal(session, game, { options, seed, isSeeded: true, place: 0 }, builtInLexicon).next()
    .value as Puzzle;
}

export function partsDone(session: Session, date: string): number {
  return session.player.records.summary().dailies[date]?.scores.length ?? 0;
}

export function isSetDone(session: Session, date: string): boolean {
  return partsDone(session, date) >= dailyParts(session).length;
}

export function dailyStreak(session: Session, player = session.player): Streak {
  const parts = dailyParts(session).length;
  const days = Object.entries(player.records.summary().dailies)
    .filter(([date, progress]) => countsForStreak(date, progress, parts))
    .map(([date]) => date);
  return streakOf(days, session.today);
}
