import type { Game } from '../engine/game.ts';
import {
  type FinishedRound,
  isHelped,
  isOwnWork,
  playedFor,
  wordsPlayed,
} from '../engine/record.ts';
import { bestTips, type Drill, type Rules, type Tip } from '../engine/rules.ts';
import { targetOf } from '../progress/friends.ts';
import { ActiveRound } from '../session/active-round.ts';
import type { Session } from '../session/session.ts';
import { type Block, heading, text, toned } from '../text/blocks.ts';
import { formatClock } from '../text/format.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { contestCard } from './challenge.ts';
import {
  challengeCommand,
  describeHelp,
  describeMarks,
  marksOf,
  shareRound,
} from './share-text.ts';
import { type PageView, roundView } from './view.ts';
import { missedWords } from './word-browser.ts';

/** A past round, from the history. */
export function reviewOf(session: Session, round: FinishedRound): PageView {
  const rules = session.game(round.game).rulesFor(round.puzzle, session.lexiconForReview(round));
  return reviewPage(session, round, rules, false);
}

/** How many of a player's latest rounds of a game the coach looks at. */
export const roundsStudied = 20;

function tipBlocks(tips: readonly Tip[]): Block[] {
  const blocks = bestTips(tips).map(
    ({ phrases, gain }, index): Block => ({
      kind: 'text',
      phrases: [...phrases, ' ', toned('good', `(grade +${gain})`)],
      bullet: `${index + 1}. `,
    }),
  );
  return blocks.length > 0 ? [heading('For next time'), ...blocks] : [];
}

export function drillAction(session: Session, game: Game, lexicon: Lexicon, drill?: Drill) {
  if (!drill) return [];
  const setup = { game, puzzle: drill.puzzle, lexicon, purpose: { kind: 'practice' } as const };
  const run = () => roundView(new ActiveRound(session, setup));
  return [{ key: 'D', command: '/drill', does: drill.does, run }];
}

/** The result, what to learn from it, and then the details. */
export function reviewPage(
  session: Session,
  round: FinishedRound,
  rules: Rules,
  isNewBest: boolean,
): PageView {
  const game = session.game(round.game);
  const earlier = () =>
    session.player.records
      .latest(game.id, roundsStudied)
      .filter(({ finishedAt }) => finishedAt < round.finishedAt);
  const { banner, tips, details, missed, drill } = rules.review(round, earlier);
  const help = describeHelp(round);
  const { seconds } = targetOf(round);
  const marks = marksOf(rules, round);
  const remarks = [
    toned(
      round.outcome === 'won' ? 'good' : 'strong',
      rules.verdict(wordsPlayed(round.moves), round),
    ),
    !isOwnWork(round) &&
      toned(marks.grade >= marks.par ? 'good' : 'accent', `Grade ${describeMarks(marks)}.`),
    seconds > 0 && `Solved in ${formatClock(seconds)}.`,
    isNewBest && toned('good', 'A new personal best!'),
    round.isReplay &&
      toned('muted', 'A replay: you had seen its answers, so it sets no best and no standing.'),
    help &&
      toned(
        'muted',
        `Played with ${help}${isHelped(round) && round.rankedBy ? ', so it sets no personal best' : ''}.`,
      ),
  ];
  const [list, challenge] = [playedFor('list', round), playedFor('challenge', round)];
  const again = () =>
    roundView(
      new ActiveRound(session, {
        game,
        puzzle: round.puzzle,
        lexicon: session.lexiconOf(round),
        purpose: list ? { ...list, isAgain: true } : playedFor('practice', round),
        isRepeat: true,
      }),
    );
  return {
    kind: 'page',
    title: rules.title,
    accent: game.accent,
    banner,
    blocks: [
      ...remarks.flatMap((remark) => (remark ? [text(remark)] : [])),
      ...(challenge
        ? [
            heading('The challenge'),
            ...contestCard(game, session.player.name, round, challenge),
            text('Send this back:'),
            text(challengeCommand(session, round)),
          ]
        : []),
      ...tipBlocks(tips),
      ...details,
    ],
    share: shareRound(session, rules, round),
    actions: [
      ...drillAction(session, game, session.lexiconForReview(round), drill),
      { key: 'A', command: '/again', does: 'same letters', run: again },
      ...(missed
        ? [
            {
              key: 'W',
              command: '/missed',
              does: 'missed words',
              run: () => missedWords(session, missed),
            },
          ]
        : []),
    ],
  };
}
