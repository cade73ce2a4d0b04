import { countMoves, type FinishedRound, isHinted, wordsPlayed } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import type { Session } from '../session/session.ts';
import { gap, text, toned } from '../text/blocks.ts';
import { formatClock, plural } from '../text/format.ts';
import { challengeCommand, describeContest, targetOf } from './challenge.ts';
import type { PageView } from './view.ts';

/** A past round, from the history. */
export function reviewOf(session: Session, round: FinishedRound): PageView {
  const rules = session.game(round.game).rulesFor(round.puzzle, session.lexiconForReview(round));
  return reviewPage(session, round, rules, false);
}

/** "2 hints, 1 undo", or nothing. */
export function describeHelp({ moves }: FinishedRound): string {
  return (['hint', 'undo'] as const)
    .filter((kind) => countMoves(moves, kind) > 0)
    .map((kind) => plural(countMoves(moves, kind), kind))
    .join(', ');
}

export function reviewPage(
  session: Session,
  round: FinishedRound,
  rules: Rules,
  isNewBest: boolean,
): PageView {
  const game = session.game(round.game);
  const played = wordsPlayed(round.moves);
  const help = describeHelp(round);
  const target = targetOf(round);
  const { seconds } = target;
  const time = seconds > 0 && `Solved in ${formatClock(seconds)}`;
  const remarks = [
    time && `${time}.`,
    isNewBest && toned('good', 'A new personal best!'),
    round.isReplay &&
      toned('muted', 'A replay: you had seen its answers, so it sets no best and no standing.'),
    round.target && toned('accent', describeContest(game, round, round.target)),
    help &&
      toned(
        'muted',
        `Played with ${help}${isHinted(round) ? ', so it sets no personal best' : ''}.`,
      ),
  ];
  const label = round.daily ? `daily ${round.daily.date}` : rules.label;
  return {
    kind: 'page',
    title: rules.title,
    accent: game.accent,
    blocks: [
      text(toned(round.outcome === 'won' ? 'good' : 'strong', rules.verdict(played, round))),
      ...remarks.flatMap((remark) => (remark ? [text(remark)] : [])),
      gap,
      ...rules.review(played, round),
    ],
    share: [
      `wordtui ${game.title} (${label})`,
      [rules.shareLine(played, round), time, help, round.isReplay && 'replay']
        .filter(Boolean)
        .join(' · '),
      challengeCommand(game, round.puzzle, target, round.dictionary?.fingerprint),
    ].join('\n'),
  };
}
