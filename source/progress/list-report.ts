import { uniq } from 'es-toolkit/array';
import { sum, sumBy } from 'es-toolkit/math';
import { countMoves, isHinted, type Move } from '../engine/record.ts';
import { pass } from '../engine/rules.ts';
import { exactly } from '../words/spelling.ts';

export const outcomes = ['missed', 'hinted', 'later try', 'first try', 'not yet played'] as const;
export type Outcome = (typeof outcomes)[number];

/** One meeting with a word of a list, in a round or a match. */
export type Attempt = {
  /** As the list spells it today. */
  word: string;
  /** As it did then, if that was a typo. */
  formerly?: string;
  moves: readonly Move[];
  isWon: boolean;
  at: string;
  /** Its answer had just been shown, so it says nothing of what the player knew. */
  isAgain?: boolean;
  /** In a test: which word of it this was, from 0, and how many it had. */
  test?: { place?: number; size?: number };
};

/** How one player has done on one word: when they `first` met it, and in their `last` sitting. */
export type ReportRow = {
  player: string;
  word: string;
  attempts: number;
  wins: number;
  hints: number;
  wrong: string[];
  last: Outcome;
  first: Outcome;
  /** In their latest finished test, and in their first. Neither `first` nor `last` counts tests. */
  test?: 'right' | 'wrong';
  firstTest?: 'right' | 'wrong';
};

/** Each word's rows, one for each player of the list, with the hardest words first. Attempts come oldest first. */
export function reportOn(
  words: readonly string[],
  players: readonly { name: string; attempts: readonly Attempt[] }[],
): ReportRow[][] {
  const played = players
    .filter(({ attempts }) => attempts.length > 0)
    .map(({ name, attempts }) => {
      const byWord = new Map<string, Attempt[]>();
      for (const attempt of attempts)
        byWord.set(attempt.word, [...(byWord.get(attempt.word) ?? []), attempt]);
      return { name, byWord, tests: finishedTests(attempts) };
    });
  const report = words.map((word) => {
    const rows = played.map(({ name, byWord, tests }) =>
      rowOf(name, word, byWord.get(word) ?? [], tests),
    );
    const trouble = rows.flatMap(troubleIn);
    return { rows, hardness: trouble.length > 0 ? sum(trouble) / trouble.length : -1 };
  });
  return report.sort((one, other) => other.hardness - one.hardness).map(({ rows }) => rows);
}

/** From 0 for a word that was right at once to 3 for a miss, in practice and in a test. */
export const troubleIn = ({ first, test }: ReportRow): number[] => [
  ...(first === 'not yet played' ? [] : [outcomes.indexOf('first try') - outcomes.indexOf(first)]),
  ...(test ? [test === 'wrong' ? 3 : 0] : []),
];

/** One player's words right, of those tested and of those met in practice. */
export function totalsIn(rows: readonly ReportRow[]) {
  const score = (isMet: (row: ReportRow) => unknown, isRight: (row: ReportRow) => boolean) =>
    rows.some(isMet) ? `${rows.filter(isRight).length}/${rows.filter(isMet).length}` : undefined;
  return {
    test: score(
      ({ test }) => test,
      ({ test }) => test === 'right',
    ),
    firstTest: score(
      ({ firstTest }) => firstTest,
      ({ firstTest }) => firstTest === 'right',
    ),
    practice: score(
      ({ first }) => first !== 'not yet played',
      ({ first }) => first === 'first try',
    ),
  };
}

/** A test that was left half done has no score. */
function finishedTests(attempts: readonly Attempt[]): Set<Attempt>[] {
  const tests: Set<Attempt>[] = [];
  for (const attempt of attempts.filter(({ test, isAgain }) => test && !isAgain)) {
    if (attempt.test?.place === 0) tests.push(new Set());
    tests.at(-1)?.add(attempt);
  }
  return tests.filter((test) => test.size === [...test][0]?.test?.size);
}

function rowOf(
  player: string,
  word: string,
  attempts: readonly Attempt[],
  tests: Set<Attempt>[],
): ReportRow {
  const unaided = attempts.filter(({ isAgain, test }) => !isAgain && !test);
  const markIn = (test?: Set<Attempt>) => {
    const attempt = attempts.find((one) => test?.has(one));
    return attempt && (outcomeOf(attempt) === 'missed' ? 'wrong' : 'right');
  };
  return {
    player,
    word,
    attempts: attempts.length,
    wins: attempts.filter((attempt) => outcomeOf(attempt) !== 'missed').length,
    hints: sumBy(attempts, ({ moves }) => countMoves(moves, 'hint')),
    wrong: uniq(attempts.flatMap(spellingsTried)),
    last: outcomeOf(unaided.at(-1)),
    first: outcomeOf(unaided[0]),
    test: markIn(tests.at(-1)),
    firstTest: markIn(tests[0]),
  };
}

const wrongIn = (moves: readonly Move[]) =>
  moves.flatMap(({ kind, word }) => (kind !== 'hint' && word && word !== pass ? word : []));

/** A list's own typo, written in a test, loses no mark. But the teacher should know who has learned it. */
function spellingsTried(attempt: Attempt): string[] {
  const { formerly, test, isWon } = attempt;
  return [...wrongIn(untilRight(attempt).moves), ...(formerly && test && isWon ? [formerly] : [])];
}

/** What came before the right answer. A pupil may have given it while the list still had a typo. */
function untilRight({ word, moves, isWon }: Attempt) {
  const spelled = moves.findIndex((move) => move.kind !== 'hint' && move.word === exactly(word));
  const right = spelled < 0 && isWon ? moves.length - 1 : spelled;
  return { moves: right < 0 ? moves : moves.slice(0, right), isRight: right >= 0 };
}

function outcomeOf(attempt: Attempt | undefined): Outcome {
  if (!attempt) return 'not yet played';
  const before = untilRight(attempt);
  if (!before.isRight) return 'missed';
  if (isHinted(before)) return 'hinted';
  return wrongIn(before.moves).length > 0 ? 'later try' : 'first try';
}
