import { sortBy } from 'es-toolkit/array';
import {
  type FinishedRound,
  isTest,
  type Move,
  type PurposeOf,
  type Puzzle,
  playedFor,
  spellingOf,
  wordsPlayed,
} from '../engine/record.ts';
import { type FinishedMatch, positionOf } from '../engine/turns.ts';
import { type Attempt, type ReportRow, reportOn } from '../progress/list-report.ts';
import { entriesOf, type KeptList, speller } from '../storage/kept-list.ts';
import { exactly, formsOf } from '../words/spelling.ts';
import { matchRulesOf } from './active-match.ts';
import type { Session } from './session.ts';

/** The report of any list, from one reading of the players' histories. */
export function reporter(session: Session, players = session.data.players()) {
  const { data } = session;
  const kept = new Set<string | undefined>(data.lists.all().flatMap(({ ids }) => ids));
  const turns = data.matches.finished().flatMap((match) => turnsOf(session, match));
  const histories = players.map((player) => {
    const attempts = turns.filter((turn) => player.is(turn.player)).map(({ attempt }) => attempt);
    for (const round of player.records.rounds('oldest first')) {
      const list = playedFor('list', round);
      if (list && !round.puzzle.isReversed)
        attempts.push({ ...attemptIn(round), list, isAgain: list.isAgain });
    }
    return { name: player.name, attempts: sortBy(attempts, ['at']) };
  });
  return (list: KeptList): ReportRow[][] => {
    const spell = speller(list);
    const corrected = (attempt: OnList) => {
      const word = spell(attempt.word);
      return word === attempt.word ? attempt : { ...attempt, word, formerly: attempt.word };
    };
    // A file has no id, and is known by its words.
    const isOfList = ({ list: { id, fingerprint } }: OnList) =>
      id && kept.has(id)
        ? list.ids.includes(id)
        : fingerprint === list.fingerprintInFormat2 || (!id && fingerprint === list.fingerprint);
    return reportOn(
      entriesOf(list).map(({ word }) => word),
      histories.map(({ name, attempts }) => ({
        name,
        attempts: attempts.filter(isOfList).map(corrected),
      })),
    );
  };
}

type OnList = Attempt & { list: PurposeOf<'list'> };

function attemptIn(round: FinishedRound): Attempt {
  const [word, isWon] = [spellingOf(round.puzzle), round.outcome === 'won'];
  // In practice a miss ends with a copy of the word, which is no try.
  const isCopy = (move: Move) =>
    !isWon && move.kind === 'word' && formsOf(word).map(exactly).includes(move.word);
  return {
    word,
    isWon,
    moves: round.moves.filter((move) => !isCopy(move)),
    test: isTest(round) ? playedFor('list', round) : undefined,
    at: round.finishedAt,
  };
}

function turnsOf(session: Session, match: FinishedMatch): { player?: string; attempt: OnList }[] {
  const list = playedFor('list', match);
  if (!list) return [];
  const game = session.game(match.game);
  const rulesOf = (puzzle: Puzzle) => game.rulesFor(puzzle, session.lexiconForReview(match));
  const { hands } = positionOf(match, matchRulesOf(game), rulesOf);
  return match.seats.flatMap(({ player, puzzles }, seat) =>
    puzzles.flatMap((puzzle, place) => {
      const moves = hands[seat]?.done[place];
      if (!moves) return [];
      const isWon = rulesOf(puzzle).status(wordsPlayed(moves)) === 'won';
      return {
        player,
        attempt: { word: spellingOf(puzzle), moves, isWon, at: match.finishedAt, list },
      };
    }),
  );
}
