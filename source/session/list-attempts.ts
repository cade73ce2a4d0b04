import { sortBy } from 'es-toolkit/array';
import {
  type PurposeOf,
  type Puzzle,
  playedFor,
  spellingOf,
  wordsPlayed,
} from '../engine/record.ts';
import { type FinishedMatch, positionOf } from '../engine/turns.ts';
import { type Attempt, type ReportRow, reportOn } from '../progress/list-report.ts';
import { entriesOf, type KeptList, speller } from '../storage/kept-list.ts';
import type { Player } from '../storage/player.ts';
import { matchRulesOf } from './active-match.ts';
import type { Session } from './session.ts';

export function listReport(
  session: Session,
  list: KeptList,
  players = session.data.players(),
): ReportRow[][] {
  const attemptsOf = attemptsOn(session, list);
  const words = entriesOf(list).map(({ word }) => word);
  return reportOn(
    words,
    players.map((player) => ({ name: player.name, attempts: attemptsOf(player) })),
  );
}

/** A player's attempts at a list's words, in rounds and in matches, the oldest first. */
function attemptsOn(session: Session, list: KeptList): (player: Player) => Attempt[] {
  const { data } = session;
  const spell = speller(list);
  const kept = new Set<string | undefined>(data.lists.all().flatMap(({ ids }) => ids));
  // A file has no id, and is known by its words.
  const isOfList = (own?: PurposeOf<'list'>) =>
    own !== undefined &&
    (own.id && kept.has(own.id)
      ? list.ids.includes(own.id)
      : own.fingerprint === list.fingerprintInFormat2 ||
        (!own.id && own.fingerprint === list.fingerprint));
  const inMatches = data.matches
    .finished()
    .filter((match) => isOfList(playedFor('list', match)))
    .flatMap((match) => turnsOf(session, match));
  return (player) => {
    const attempts = inMatches
      .filter((turn) => player.is(turn.player))
      .map(({ attempt }) => attempt);
    for (const round of player.records.rounds('oldest first')) {
      const own = playedFor('list', round);
      if (!isOfList(own)) continue;
      const { moves, finishedAt: at } = round;
      attempts.push({
        word: spellingOf(round.puzzle),
        moves,
        isWon: round.outcome === 'won',
        isAgain: own?.isAgain,
        at,
      });
    }
    return sortBy(attempts, ['at']).map((attempt) => ({ ...attempt, word: spell(attempt.word) }));
  };
}

function turnsOf(session: Session, match: FinishedMatch): { player?: string; attempt: Attempt }[] {
  const game = session.game(match.game);
  const rulesOf = (puzzle: Puzzle) => game.rulesFor(puzzle, session.lexicon);
  const { hands } = positionOf(match, matchRulesOf(game), rulesOf);
  return match.seats.flatMap(({ player, puzzles }, seat) =>
    puzzles.flatMap((puzzle, place) => {
      const moves = hands[seat]?.done[place];
      if (!moves) return [];
      const isWon = rulesOf(puzzle).status(wordsPlayed(moves)) === 'won';
      return { player, attempt: { word: spellingOf(puzzle), moves, isWon, at: match.finishedAt } };
    }),
  );
}
