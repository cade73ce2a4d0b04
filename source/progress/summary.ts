import * as v from 'valibot';
import {
  Count,
  countMoves,
  DailyStart,
  Day,
  type FinishedRound,
  Id,
  isHelped,
  Label,
  paceOf,
  playedFor,
  type RoundState,
} from '../engine/record.ts';
import { daysBetween } from '../text/dates.ts';
import { sortLetters } from '../words/letters.ts';
import { type Happening, isRound } from './notes.ts';

const trendLength = 40;

export type Tally = { rounds: number; wins: number; losses: number };

const GameTotals = v.object({
  rounds: Count,
  wins: Count,
  losses: Count,
  /** How many wins took one word, two words, and so on. */
  winsByWords: v.array(Count),
  /** The sorted letters of every puzzle finished, the latest last. As text, it loads at once. */
  deals: v.string(),
});
export type GameTotals = v.InferOutput<typeof GameTotals>;

const Standing = v.object({
  game: Id,
  category: v.string(),
  /** The label of its latest round. */
  rules: Label,
  rounds: Count,
  wins: Count,
  total: Count,
  /** The best score of a round without help. */
  best: v.nullable(Count),
  /** The second at which each word of that round was played. */
  pace: v.array(Count),
  trend: v.array(Count),
});
export type Standing = v.InferOutput<typeof Standing>;

const DailyProgress = v.object({
  ...DailyStart.entries,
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
  return summary.games[game] ?? { rounds: 0, wins: 0, losses: 0, winsByWords: [], deals: ' ' };
}

export function standingOf(summary: Summary, { game, category }: RoundState): Standing | undefined {
  return summary.standings.find((entry) => entry.game === game && entry.category === category);
}

/** Whether a puzzle of these letters, in any order, is among the game's last `count`. */
export function wasDealt({ deals }: GameTotals, letters: string, count: number): boolean {
  const place = deals.lastIndexOf(` ${sortLetters(letters)} `);
  return place >= 0 && deals.slice(place + 1).split(' ', count + 2).length <= count + 1;
}

/** The summary after some more rounds, the oldest first. */
export function summaryAfter(before: Summary, happenings: Iterable<Happening>): Summary {
  // Copied once and then changed in place, so that a long history takes no longer than reading it.
  const [games, roundsByDay] = [{ ...before.games }, { ...before.roundsByDay }];
  const summary = { ...before, games, roundsByDay, dailies: { ...before.dailies } };
  const standings = new Map(before.standings.map((one) => [`${one.game}/${one.category}`, one]));
  const dealt = new Map<string, Set<string>>();
  for (const round of happenings) {
    if (!isRound(round)) continue;
    if (!round.isReplay) {
      const key = `${round.game}/${round.category}`;
      const standing = addToStanding(standings.get(key), round);
      standings.delete(key);
      standings.set(key, standing);
    }
    games[round.game] = addToTotals(totalsOf(summary, round.game), round);
    roundsByDay[round.day] = (roundsByDay[round.day] ?? 0) + 1;
    addToDailies(summary.dailies, round);
    const deals = dealt.get(round.game) ?? new Set();
    deals.delete(sortLetters(round.puzzle.letters));
    dealt.set(round.game, deals.add(sortLetters(round.puzzle.letters)));
  }
  for (const [game, deals] of dealt) {
    const totals = totalsOf(summary, game);
    const earlier = totals.deals.split(' ').filter((deal) => deal !== '' && !deals.has(deal));
    games[game] = { ...totals, deals: ` ${[...earlier, ...deals].join(' ')} ` };
  }
  return { ...summary, standings: [...standings.values()] };
}

export function isFinished(progress: DailyProgress | undefined): boolean {
  return progress !== undefined && progress.scores.length >= progress.parts;
}

/** A set counts for the streak when begun on its own day and finished by the end of the next. */
export function countsForStreak(date: string, progress: DailyProgress): boolean {
  return (
    isFinished(progress) &&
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
  return {
    rounds: totals.rounds + 1,
    wins: totals.wins + Number(round.outcome === 'won'),
    losses: totals.losses + Number(round.outcome === 'lost'),
    winsByWords,
    deals: totals.deals,
  };
}

function addToStanding(before: Standing | undefined, round: FinishedRound): Standing {
  const { rounds = 0, wins = 0, total = 0, best = null, pace = [], trend = [] } = before ?? {};
  return {
    game: round.game,
    category: round.category,
    rules: round.rules,
    rounds: rounds + 1,
    wins: wins + Number(round.outcome === 'won'),
    total: total + round.score,
    best: beatsBest(round, best) ? round.score : best,
    pace: beatsBest(round, best) ? paceOf(round.moves) : pace,
    trend: [...trend, round.score].slice(-trendLength),
  };
}

export function beatsBest(round: FinishedRound, best: number | null): boolean {
  return round.score > (best ?? 0) && !isHelped(round) && !round.isReplay;
}

function addToDailies(dailies: Summary['dailies'], round: FinishedRound): void {
  const daily = playedFor('daily', round);
  if (!daily) return;
  const { kind: _, date, part, ...start } = daily;
  const before = dailies[date] ?? { ...start, scores: [], hints: 0 };
  if (part !== before.scores.length) return;
  dailies[date] = {
    ...before,
    lastPlayedOn: round.day,
    scores: [...before.scores, round.score],
    hints: before.hints + countMoves(round.moves, 'hint'),
  };
}
