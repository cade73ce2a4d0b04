import { decodeChallenge, encodeChallenge } from '../engine/challenge-code.ts';
import type { Game } from '../engine/game.ts';
import { InputError } from '../engine/input-error.ts';
import type { FinishedRound, Puzzle, Target } from '../engine/record.ts';
import { formatClock, plural } from '../engine/text.ts';
import { builtInLexicon } from '../storage/dictionaries.ts';
import { Play } from './play.ts';
import type { Session } from './session.ts';
import type { View } from './views/view.ts';

export function openChallenge(session: Session, code: string): View {
  const { gameCode, puzzle, target, dictionary } = decodeChallenge(code);
  const game = session.games.find((candidate) => candidate.code === gameCode);
  if (!game) throw new InputError('That challenge is for a game that this wordtui does not have.');
  if (dictionary && dictionary !== session.lexicon.file?.fingerprint) {
    throw new InputError(
      "That challenge uses your friend's own dictionary. Give the same file with --dict.",
    );
  }
  const lexicon = dictionary ? session.lexicon : builtInLexicon;
  return { kind: 'play', play: new Play(session, { game, puzzle, lexicon, state: { target } }) };
}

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
