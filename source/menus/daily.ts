import { groupBy } from 'es-toolkit/array';
import { countsForStreak } from '../progress/summary.ts';
import { dailyRound, dailyRounds, dailyStreak } from '../session/daily.ts';
import type { Session } from '../session/session.ts';
import { gap, text, toned } from '../text/blocks.ts';
import { plural } from '../text/format.ts';
import { challengeCommand } from './challenge.ts';
import type { PageView } from './view.ts';
import { roundView, type View } from './view.ts';

/** Wherever the player is in a day's set: its unfinished round, its next round, or its summary. */
export function openDaily(session: Session, date = session.today): View {
  const active = dailyRound(session, date);
  return active ? roundView(active) : dailySummary(session, date);
}

function dailySummary(session: Session, date: string): PageView {
  const progress = session.player.records.summary().dailies[date];
  const parts = dailyRounds(session.player, date).map((round) => ({
    ...round,
    game: session.game(round.game),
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
  const counts = progress !== undefined && countsForStreak(date, progress);
  const streak = counts
    ? `Streak: ${plural(current, 'day')}. Longest: ${longest}.`
    : 'A past day leaves your streak as it is.';
  const hints = progress?.hints ? plural(progress.hints, 'hint') : '';
  const share = [
    `wordtui daily ${date}${counts ? ` · streak ${current}` : ''}${hints && ` · ${hints}`}`,
    rows.map((row) => row.join(' ')).join(' · '),
    ...parts
      .slice(0, 1)
      .map(({ game, puzzle, score }) => challengeCommand(game, puzzle, { score, seconds: 0 })),
  ].join('\n');
  return {
    kind: 'page',
    title: `Daily ${date}`,
    share,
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
