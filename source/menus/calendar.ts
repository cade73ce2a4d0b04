import { range } from 'es-toolkit/math';
import { mapValues } from 'es-toolkit/object';
import { isFinished } from '../progress/summary.ts';
import { dailyProgress, dailyStreak } from '../session/daily.ts';
import type { Session } from '../session/session.ts';
import { type Block, text, toned } from '../text/blocks.ts';
import { addDays } from '../text/dates.ts';
import { plural } from '../text/format.ts';
import { openDaily } from './daily.ts';
import type { CalendarView } from './view.ts';

export function dailyCalendar(session: Session): CalendarView {
  return {
    kind: 'calendar',
    title: 'Past days',
    today: session.today,
    marks: () =>
      mapValues(session.player.records.summary().dailies, (progress) => ({
        rounds: progress.scores.length,
        isDailyDone: isFinished(progress),
      })),
    describe(day) {
      const { done, parts } = dailyProgress(session, day);
      return `${day}: ${done} of ${parts} played`;
    },
    open: (day) => openDaily(session, day),
  };
}

export function daysPlayed({ player, today }: Session): Block {
  const { roundsByDay, dailies } = player.records.summary();
  const days = range(53 * 7)
    .map((back) => addDays(today, -back))
    .filter((day) => roundsByDay[day] || dailies[day]);
  const marks = days.map((day) => [
    day,
    { rounds: roundsByDay[day] ?? 0, isDailyDone: isFinished(dailies[day]) },
  ]);
  return { kind: 'calendar', today, marks: Object.fromEntries(marks) };
}

export function describeStreak(session: Session, player = session.player): Block {
  const { current, longest } = dailyStreak(session, player);
  if (longest === 0) return text("Finish today's daily set to start a streak.");
  return text('Daily streak: ', toned('strong', plural(current, 'day')), `. Longest: ${longest}.`);
}
