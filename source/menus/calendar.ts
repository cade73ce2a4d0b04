import { dailyProgress, dailyStreak } from '../session/daily.ts';
import type { Session } from '../session/session.ts';
import { type Block, type DayMark, gap, text, toned } from '../text/blocks.ts';
import { plural } from '../text/format.ts';
import { openDaily } from './daily.ts';
import type { CalendarView } from './view.ts';

export function dailyCalendar(session: Session): CalendarView {
  return {
    kind: 'calendar',
    title: 'Past days',
    today: session.today,
    marks: () => dayMarks(session, Object.keys(session.player.records.summary().dailies)),
    describe(day) {
      const { done, parts } = dailyProgress(session, day);
      return `${day}: ${done} of ${parts} played`;
    },
    open: (day) => openDaily(session, day),
  };
}

export function daysPlayed(session: Session): Block[] {
  const days = Object.keys(session.player.records.summary().roundsByDay);
  const marks = dayMarks(session, days);
  return [describeStreak(session), gap, { kind: 'calendar', today: session.today, marks }];
}

export function describeStreak(session: Session, player = session.player): Block {
  const { current, longest } = dailyStreak(session, player);
  if (longest === 0) return text("Finish today's daily set to start a streak.");
  return text('Daily streak: ', toned('strong', plural(current, 'day')), `. Longest: ${longest}.`);
}

function dayMarks(session: Session, played: readonly string[]): Record<string, DayMark> {
  const sets = Object.keys(session.player.records.summary().dailies);
  return Object.fromEntries([
    ...played.map((day) => [day, 'played'] as const),
    ...sets
      .filter((day) => dailyProgress(session, day).isDone)
      .map((day) => [day, 'daily'] as const),
  ]);
}
