import { groupBy } from 'es-toolkit/array';
import { gap, text, toned } from '../../engine/page.ts';
import { countsForStreak } from '../../engine/summary.ts';
import { plural } from '../../engine/text.ts';
import { challengeCommand } from '../challenge.ts';
import { type DailyPart, dailyParts, dailyPuzzle, dailyStreak } from '../daily-set.ts';
import type { Session } from '../session.ts';
import type { PageView } from './view.ts';

/** The end of a day's set. Its share text is printed on leaving. */
export function dailySummary(session: Session, date: string): PageView {
  const progress = session.player.ledger.summary().dailies[date];
  const parts = dailyParts(session).map((part, index) => ({
    ...part,
    score: progress?.scores[index] ?? 0,
  }));
  const rows = Object.values(groupBy(parts, ({ game }) => game.id)).map((rounds) => {
    const { title = '', unit = '' } = rounds[0]?.game ?? {};
    const scores = rounds.map(({ score }) => score);
    const total = plural(
      scores.reduce((sum, score) => sum + score),
      unit,
    );
    return [title, scores.length > 1 ? `${total} (${scores.join(' + ')})` : total];
  });
  const { current, longest } = dailyStreak(session);
  const counts = progress !== undefined && countsForStreak(date, progress, parts.length);
  const streak = counts
    ? `Streak: ${plural(current, 'day')}. Longest: ${longest}.`
    : 'A past day leaves your streak as it is.';
  const hints = progress?.hints ? plural(progress.hints, 'hint') : '';
  const challengeOn = (part: DailyPart & { score: number }) => {
    const target = { score: part.score, seconds: 0 };
    return challengeCommand(part.game, dailyPuzzle(session, date, part), target);
  };
  session.parting = [
    `wordtui daily ${date}${counts ? ` · streak ${current}` : ''}${hints && ` · ${hints}`}`,
    rows.map((row) => row.join(' ')).join(' · '),
    ...parts.slice(0, 1).map(challengeOn),
  ].join('\n');
  return {
    kind: 'page',
    title: `Daily ${date}`,
    share: session.parting,
    blocks: [
      text(toned('good', `The set of ${date} is done.`)),
      gap,
      { kind: 'table', rows },
      ...(hints ? [text(toned('muted', `Played with ${hints}.`))] : []),
      gap,
      text(streak),
      ...(date === session.today ? [text(toned('muted', 'A new set comes at midnight.'))] : []),
    ],
  };
}
