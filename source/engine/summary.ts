import * as v from 'valibot';
import { daysBetween } from './dates.ts';
import { Count, countMoves, Day, type FinishedRound, Id, isHinted, Label, Word } from './record.ts';

const trendLength = 40;
const recentDealsKept = 200;

export type Tally = { rounds: number; wins: number; losses: number };

const GameTotals = v.object({
  rounds: Count,
  wins: Count,
  losses: Count,
  /** How many wins took one word, two words, and so on. */
  winsByWords: v.array(Count),
  recentDeals: v.array(Word),
});
export type GameTotals = v.InferOutput<typeof GameTotals>;

const Standing = v.object({
  game: Id,
  rules: Label,
  rounds: Count,
  wins: Count,
  total: Count,
  /** The best score of a round without hints. */
  best: v.nullable(Count),
  trend: v.array(Count),
});
export type Standing = v.InferOutput<typeof Standing>;

const DailyProgress = v.object({
  begunOn: Day,
  lastPlayedOn: Day,
  /** Of the first attempt at each part, in order. */
  scores: v.array(Count),
  hints: Count,
});
export type DailyProgress = v.InferOutput<typeof DailyProgress>;

/** Everything that the menu and the results need, so that neither reads the history. */
export const Summary = v.object({
  games: v.record(Id, GameTotals),
  /** The most recently played rules come last. */
  standings: v.array(Standing),
  roundsByDay: v.record(Id, Count),
  dailies: v.record(Id, DailyProgress),
});
export type Summary = v.InferOutput<typeof Summary>;

export function emptySummary(): Summary {
  return { games: {}, standings: [], roundsByDay: {}, dailies: {} };
}

export function totalsOf(summary: Summary, game: string): GameTotals {
  return summary.games[game] ?? { rounds: 0, wins: 0, losses: 0, winsByWords: [], recentDeals: [] };
}

export function standingOf(summary: Summary, game: string, rules: string): Standing {
  const found = summary.standings.find((entry) => entry.game === game && entry.rules === rules);
  return found ?? { game, rules, rounds: 0, wins: 0, total: 0, best: null, trend: [] };
}

export function withRound(summary: Summary, round: FinishedRound): Summary {
  const standing = standingOf(summary, round.game, round.rules);
  return {
    games: { ...summary.games, [round.game]: addToTotals(totalsOf(summary, round.game), round) },
    standings: [
      ...summary.standings.filter((entry) => entry !== standing),
      addToStanding(standing, round),
    ],
    roundsByDay: { ...summary.roundsByDay, [round.day]: (summary.roundsByDay[round.day] ?? 0) + 1 },
    dailies: addToDailies(summary.dailies, round),
  };
}

/** A set counts for the streak when begun on its own day and finished by the end of the next. */
export function countsForStreak(date: string, progress: DailyProgress, parts: number): boolean {
  return (
    progress.scores.length >= parts &&
    progress.begunOn === date &&
    daysBetween(date, progress.lastPlayedOn) <= 1
  );
}

function addToTotals(totals: GameTotals, round: FinishedRound): GameTotals {
  const winsByWords = [...totals.winsByWords];
  if (round.outcome === 'won') {
    const words = countMoves(round.moves, 'word') - countMoves(round.moves, 'undo');
    while (winsByWords.length < words) winsByWords.push(0);
    winsByWords[words - 1] = (winsByWords[words - 1] ?? 0) + 1;
  }
  const deal = round.puzzle.answer ?? round.puzzle.letters;
  return {
    rounds: totals.rounds + 1,
    wins: totals.wins + Number(round.outcome === 'won'),
    losses: totals.losses + Number(round.outcome === 'lost'),
    winsByWords,
    recentDeals: [...totals.recentDeals, deal].slice(-recentDealsKept),
  };
}

function addToStanding(standing: Standing, round: FinishedRound): Standing {
  return {
    ...standing,
    rounds: standing.rounds + 1,
    wins: standing.wins + Number(round.outcome === 'won'),
    total: standing.total + round.score,
    best: isHinted(round) ? standing.best : Math.max(standing.best ?? 0, round.score),
    trend: [...standing.trend, round.score].slice(-trendLength),
  };
}

function addToDailies(dailies: Summary['dailies'], round: FinishedRound): Summary['dailies'] {
  if (!round.daily) return dailies;
  const { date, part, begunOn } = round.daily;
  const before = dailies[date] ?? { begunOn, scores: [], hints: 0 };
  if (part !== before.scores.length) return dailies;
  const progress = {
    begunOn: before.begunOn,
    lastPlayedOn: round.day,
    scores: [...before.scores, round.score],
    hints: before.hints + countMoves(round.moves, 'hint'),
  };
  return { ...dailies, [date]: progress };
}
