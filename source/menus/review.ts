import {
  countMoves,
  type FinishedRound,
  houseWordsIn,
  isHelped,
  playedFor,
  wordsPlayed,
} from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import { ActiveRound } from '../session/active-round.ts';
import type { Session } from '../session/session.ts';
import { type Block, heading, type Phrase, text, toned } from '../text/blocks.ts';
import { formatClock, plural } from '../text/format.ts';
import { challengeCommand, contestCard, targetOf } from './challenge.ts';
import { shareRound } from './share-text.ts';
import type { PageView } from './view.ts';
import { roundView } from './view.ts';
import { missedWords } from './word-browser.ts';

/** A past round, from the history. */
export function reviewOf(session: Session, round: FinishedRound): PageView {
  const rules = session.game(round.game).rulesFor(round.puzzle, session.lexiconForReview(round));
  return reviewPage(session, round, rules, false);
}

/** "2 hints, 1 undo", or nothing. */
export function describeHelp({ moves }: FinishedRound): string {
  const counts = {
    hint: countMoves(moves, 'hint'),
    'house word': houseWordsIn(moves).length,
    undo: countMoves(moves, 'undo'),
  };
  return Object.entries(counts)
    .flatMap(([kind, count]) => (count > 0 ? plural(count, kind) : []))
    .join(', ');
}

const tipsShown = 3;

/** How many of a player's latest rounds of a game the coach looks at. */
export const roundsStudied = 20;

export function tipBlocks(tips: readonly Phrase[][]): Block[] {
  return tips.map((phrases, index) => ({ kind: 'text', phrases, bullet: `${index + 1}. ` }));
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
  const { banner, tips, details, missed } = rules.review(round, earlier);
  const help = describeHelp(round);
  const { seconds } = targetOf(round);
  const remarks = [
    toned(
      round.outcome === 'won' ? 'good' : 'strong',
      rules.verdict(wordsPlayed(round.moves), round),
    ),
    seconds > 0 && `Solved in ${formatClock(seconds)}.`,
    isNewBest && toned('good', 'A new personal best!'),
    round.isReplay &&
      toned('muted', 'A replay: you had seen its answers, so it sets no best and no standing.'),
    help &&
      toned(
        'muted',
        `Played with ${help}${isHelped(round) ? ', so it sets no personal best' : ''}.`,
      ),
  ];
  const [list, challenge] = [playedFor('list', round), playedFor('challenge', round)];
  const again = () =>
    roundView(
      new ActiveRound(session, {
        game,
        puzzle: round.puzzle,
        lexicon: session.lexiconOf(round),
        purpose: list && { ...list, isAgain: true },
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
            ...contestCard(game, session.player.name, round, challenge.target),
            text('Send this back:'),
            text(challengeCommand(game, round)),
          ]
        : []),
      ...(tips.length > 0
        ? [heading('For next time'), ...tipBlocks(tips.slice(0, tipsShown))]
        : []),
      ...details,
    ],
    share: shareRound(game, rules, round),
    actions: [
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
