import { groupBy, uniq } from 'es-toolkit/array';
import { sum, sumBy } from 'es-toolkit/math';
import { countMoves, type FinishedRound, isHinted } from '../engine/record.ts';
import { type ListEntry, lettersOf } from '../words/lists/entry.ts';

export const outcomes = ['missed', 'hinted', 'later try', 'first try', 'not yet played'] as const;

/** How one player has done on one word. `last` is the outcome of their latest round of it. */
export type ReportRow = {
  player: string;
  word: string;
  attempts: number;
  wins: number;
  hints: number;
  wrong: string[];
  last: (typeof outcomes)[number];
};

/** Each word's rows, one for each player, with the hardest words first. Rounds come oldest first. */
export function reportOn(
  entries: readonly ListEntry[],
  players: { name: string; rounds: FinishedRound[] }[],
): ReportRow[][] {
  const played = players.map(({ name, rounds }) => {
    const byAnswer = new Map(
      Object.values(groupBy(rounds, ({ puzzle }) => `=${puzzle.answer}`)).map((same) => [
        same[0]?.puzzle.answer,
        same,
      ]),
    );
    return { name, byAnswer };
  });
  const words = entries.map(({ word }) => {
    const rounds = played.map(({ byAnswer }) => byAnswer.get(lettersOf(word)) ?? []);
    const trouble = rounds.flat().map((round) => 3 - outcomes.indexOf(outcomeOf(round)));
    const rows = played.map(({ name }, index) => rowOf(name, word, rounds[index] ?? []));
    return { rows, hardness: trouble.length > 0 ? sum(trouble) / trouble.length : -1 };
  });
  return words.sort((one, other) => other.hardness - one.hardness).map(({ rows }) => rows);
}

function rowOf(player: string, word: string, rounds: readonly FinishedRound[]): ReportRow {
  const latest = rounds.at(-1);
  return {
    player,
    word,
    attempts: rounds.length,
    wins: rounds.filter(({ outcome }) => outcome === 'won').length,
    hints: sumBy(rounds, ({ moves }) => countMoves(moves, 'hint')),
    wrong: uniq(rounds.flatMap(wrongIn)),
    last: latest ? outcomeOf(latest) : 'not yet played',
  };
}

function wrongIn({ moves, puzzle }: FinishedRound): string[] {
  return moves.flatMap(({ kind, word }) =>
    kind !== 'hint' && word && word !== puzzle.answer ? word : [],
  );
}

function outcomeOf(round: FinishedRound): ReportRow['last'] {
  if (round.outcome !== 'won') return 'missed';
  if (isHinted(round)) return 'hinted';
  return wrongIn(round).length > 0 ? 'later try' : 'first try';
}
