import { type FinishedRound, playedFor, wordsPlayed } from '../engine/record.ts';
import { countsForStreak } from '../progress/summary.ts';
import { dailyRound, dailyRounds, dailyStreak } from '../session/daily.ts';
import type { Session } from '../session/session.ts';
import { builtInLexicon } from '../storage/dictionaries.ts';
import { heading, text, toned, wordSpan } from '../text/blocks.ts';
import { ordinal, plural } from '../text/format.ts';
import { type DailyPart, shareSet } from './share-text.ts';
import type { PageView } from './view.ts';
import { roundView, type View } from './view.ts';

/** Wherever the player is in a day's set: its unfinished round, its next round, or its summary. */
export function openDaily(session: Session, date = session.today): View {
  const active = dailyRound(session, date);
  return active ? roundView(active) : dailySummary(session, date);
}

/** The whole set as one card, with how the others at this computer did. */
function dailySummary(session: Session, date: string): PageView {
  const progress = session.player.records.summary().dailies[date];
  const rounds = dailyRounds(session.player, date);
  const parts = rounds.map((round): DailyPart => {
    const game = session.game(round.game);
    const rules = game.rulesFor(round.puzzle, builtInLexicon);
    const isOneOfSeveral = rounds.some((other) => other !== round && other.game === round.game);
    return {
      name: isOneOfSeveral ? `${rules.label} ${game.title}` : game.title,
      game,
      rules,
      round,
    };
  });
  const others = session.data.players().flatMap(({ name, folder, records }) => {
    const scores = records.summary().dailies[date]?.scores;
    return scores && folder !== session.player.folder ? { name, scores } : [];
  });
  const card = parts.map(({ name, game, rules, round }) => [
    toned('strong', name),
    plural(round.score, game.unit),
    toned(
      round.outcome === 'lost' ? 'muted' : 'good',
      rules.grade(wordsPlayed(round.moves), round),
    ),
    placeAmong(others, round),
  ]);

  const { current, longest } = dailyStreak(session);
  const counts = progress !== undefined && countsForStreak(date, progress);
  const streak = counts
    ? `Streak: ${plural(current, 'day')}. Longest: ${longest}.`
    : 'A past day leaves your streak as it is.';
  const hints = progress?.hints ? plural(progress.hints, 'hint') : '';
  const remarks = [
    streak,
    hints && `Played with ${hints}.`,
    date === session.today && 'A new set comes at midnight.',
  ];
  const head = [`wordtui daily ${date}`, counts && `streak ${current}`, hints]
    .filter(Boolean)
    .join(' · ');
  return {
    kind: 'page',
    title: `Daily ${date}`,
    banner: { word: 'done', marks: '++++' },
    share: shareSet(head, parts),
    blocks: [
      text(toned('good', `The set of ${date} is done.`)),
      text(remarks.filter(Boolean).join(' ')),
      heading('Your set'),
      { kind: 'table', rows: card },
      ...(others.length > 0
        ? []
        : [text(toned('muted', 'Nobody else at this computer has played it yet.'))]),
      heading('The words'),
      {
        kind: 'table',
        rows: rounds.flatMap(({ puzzle: { answer, letters } }) => {
          const meaning = builtInLexicon.meaning(answer ?? letters);
          return meaning ? [[wordSpan(answer ?? letters), meaning]] : [];
        }),
      },
    ],
  };
}

/** "1st (Bo 17, Cy 12)"; nothing where nobody else has played the part. */
function placeAmong(others: { name: string; scores: number[] }[], round: FinishedRound): string {
  const [{ score }, daily] = [round, playedFor('daily', round)];
  const rivals = others
    .flatMap(({ name, scores }) =>
      scores
        .slice(daily?.part)
        .slice(0, 1)
        .map((points) => ({ name, points })),
    )
    .sort((one, other) => other.points - one.points);
  const place = 1 + rivals.filter(({ points }) => points > score).length;
  const named = rivals.map(({ name, points }) => `${name} ${points}`).join(', ');
  return named && `${ordinal(place)} (${named})`;
}
