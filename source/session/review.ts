import { uniqBy } from 'es-toolkit/array';
import type { Table } from '../engine/game.ts';
import { type Block, gap, text, toned } from '../engine/page.ts';
import { countMoves, type FinishedRound, isHinted, wordsPlayed } from '../engine/record.ts';
import { type Tally, totalsOf } from '../engine/summary.ts';
import { formatClock, plural } from '../engine/text.ts';
import { resultsWith } from '../storage/ledger.ts';
import { describeTally } from '../storage/results.ts';
import { challengeCommand, describeContest, targetOf } from './challenge.ts';
import type { Play } from './play.ts';
import type { Session } from './session.ts';
import type { PageView } from './views/view.ts';

/** The result and review of a round that has just ended. Its share text is printed on leaving. */
export function resultOf(play: Play, round: FinishedRound): PageView {
  const page = reviewPage(play.session, round, play.round.table, play.isNewBest);
  play.session.parting = page.share;
  return page;
}

export function reviewOf(session: Session, round: FinishedRound): PageView {
  const table = session.game(round.game).open(round.puzzle, session.lexiconForReview(round));
  return reviewPage(session, round, table, false);
}

/** The player's own tally and everyone's, in a game that keeps them. */
export function talliesOf({ session, game, player, resultsFile }: Play): Block[] {
  if (!game.isTallied) return [];
  const own = totalsOf(player.ledger.summary(), game.id);
  const { data, notices } = session;
  let everyone: Tally | undefined;
  notices.trySaving(() => {
    const file = resultsFile ?? data.tallyFile(game.id);
    const unsaved = player.ledger.unsavedRounds().filter((round) => round.game === game.id);
    if (file) everyone = resultsWith(file, unsaved);
  });
  // Without the file, this player's rounds may exist only in memory.
  everyone ??= data.recount(
    game.id,
    uniqBy([player, ...data.players()], ({ folder }) => folder),
  );
  const rows = [
    [`${player.name}:`, describeTally(own)],
    ['All players:', describeTally(everyone)],
  ];
  return [gap, { kind: 'table', rows }];
}

/** "2 hints, 1 undo", or nothing. */
export function describeHelp({ moves }: FinishedRound): string {
  return (['hint', 'undo'] as const)
    .filter((kind) => countMoves(moves, kind) > 0)
    .map((kind) => plural(countMoves(moves, kind), kind))
    .join(', ');
}

function reviewPage(
  session: Session,
  round: FinishedRound,
  table: Table,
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
    round.target && toned('accent', describeContest(game, round, round.target)),
    help &&
      toned(
        'muted',
        `Played with ${help}${isHinted(round) ? ', so it sets no personal best' : ''}.`,
      ),
  ];
  const label = round.daily ? `daily ${round.daily.date}` : table.rules;
  return {
    kind: 'page',
    title: table.title,
    accent: game.accent,
    blocks: [
      text(toned(round.outcome === 'won' ? 'good' : 'strong', table.verdict(played, round))),
      ...remarks.flatMap((remark) => (remark ? [text(remark)] : [])),
      gap,
      ...table.review(played, round),
    ],
    share: [
      `wordtui ${game.title} (${label})`,
      [table.boast(played, round), time, help].filter(Boolean).join(' · '),
      challengeCommand(game, round.puzzle, target, round.dictionary?.fingerprint),
    ].join('\n'),
  };
}
