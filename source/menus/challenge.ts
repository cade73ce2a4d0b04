import type { Game } from '../engine/game.ts';
import type { FinishedRound, Puzzle, Target } from '../engine/record.ts';
import { encodeChallenge } from '../progress/challenge-code.ts';
import { formatClock, plural } from '../text/format.ts';

export function challengeCommand(
  game: Game,
  puzzle: Puzzle,
  target: Target,
  dictionary?: string,
): string {
  return `wordtui challenge ${encodeChallenge({ gameCode: game.code, puzzle, target, dictionary })}`;
}

export function describeTarget(game: Game, { score, seconds }: Target): string {
  return plural(score, game.unit) + (seconds > 0 ? ` in ${formatClock(seconds)}` : '');
}

export function describeContest(game: Game, round: FinishedRound, target: Target): string {
  const own = targetOf(round);
  const lead = own.score - target.score || target.seconds - own.seconds;
  const outcome = lead > 0 ? 'You beat' : lead === 0 ? 'You matched' : 'You did not beat';
  return `${outcome} your friend's ${describeTarget(game, target)}.`;
}

/** Time breaks a tie only between wins against a clock, where every winner has the same score. */
export function targetOf({ score, outcome, elapsed, puzzle }: FinishedRound): Target {
  return { score, seconds: outcome === 'won' && puzzle.seconds ? Math.ceil(elapsed / 1000) : 0 };
}
