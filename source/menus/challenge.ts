import { isEqual } from 'es-toolkit/predicate';
import type { Game } from '../engine/game.ts';
import { type FinishedRound, playedFor, type Target } from '../engine/record.ts';
import { decodeChallenge, encodeChallenge } from '../progress/challenge-code.ts';
import { ActiveRound } from '../session/active-round.ts';
import type { Session } from '../session/session.ts';
import { builtInLexicon } from '../storage/dictionaries.ts';
import { type Block, text, toned } from '../text/blocks.ts';
import { formatClock, plural, shorten } from '../text/format.ts';
import { InputError } from '../text/input-error.ts';
import { roundView, type View } from './view.ts';

/** A friend's puzzle to play; or, for a code sent back to the player who set it, how the two compare. */
export function openChallenge(session: Session, code: string): View {
  const { gameCode, puzzle, target, dictionary, replyTo } = decodeChallenge(code);
  const game = session.games.find((candidate) => candidate.code === gameCode);
  if (!game) throw new InputError('That challenge is for a game that this wordtui does not have.');
  const isAnswered = (round: FinishedRound) =>
    round.puzzle.letters === puzzle.letters && isEqual(targetOf(round), replyTo);
  for (const round of replyTo ? session.player.records.rounds('newest first') : []) {
    if (!isAnswered(round)) continue;
    const banner = {
      word: ['lost', 'tie', 'won'][1 + Math.sign(leadOver(targetOf(round), target))] ?? '',
    };
    return {
      kind: 'page',
      title: 'Challenge',
      accent: game.accent,
      banner,
      blocks: contestCard(game, session.player.name, round, target),
    };
  }
  if (dictionary && dictionary !== session.lexicon.file?.fingerprint) {
    throw new InputError(
      "That challenge uses your friend's own dictionary. Give the same file with --dict.",
    );
  }
  const lexicon = dictionary ? session.lexicon : builtInLexicon;
  return roundView(
    new ActiveRound(session, { game, puzzle, lexicon, purpose: { kind: 'challenge', target } }),
  );
}

/** The code of a round that answered a challenge carries both results. */
export function challengeCommand({ code: gameCode }: Game, round: FinishedRound): string {
  const { puzzle, dictionary } = round;
  const replyTo = playedFor('challenge', round)?.target;
  return `wordtui challenge ${encodeChallenge({ gameCode, puzzle, target: targetOf(round), dictionary: dictionary?.fingerprint, replyTo })}`;
}

export function describeTarget(game: Game, { score, seconds }: Target): string {
  return plural(score, game.unit) + (seconds > 0 ? ` in ${formatClock(seconds)}` : '');
}

const leadOver = (own: Target, theirs: Target) =>
  own.score - theirs.score || theirs.seconds - own.seconds;

/** The two results side by side, and who won. */
export function contestCard(
  game: Game,
  name: string,
  round: FinishedRound,
  target: Target,
): Block[] {
  const own = targetOf(round);
  const lead = leadOver(own, target);
  const outcome = lead > 0 ? 'You beat' : lead === 0 ? 'You matched' : 'You did not beat';
  const label = (who: string, { seconds }: Target, isWinner: boolean) =>
    [shorten(who, 14), seconds > 0 && `in ${formatClock(seconds)}`, isWinner && '(won)']
      .filter(Boolean)
      .join(' ');
  const figures = [
    { value: own.score, label: label(name, own, lead > 0) },
    { value: target.score, label: label('friend', target, lead < 0) },
  ];
  return [
    { kind: 'figures', figures },
    text(
      toned(
        lead > 0 ? 'good' : 'accent',
        `${outcome} your friend's ${describeTarget(game, target)}.`,
      ),
    ),
  ];
}

/** Time breaks a tie only between wins against a clock, where every winner has the same score. */
export function targetOf({ score, outcome, elapsed, puzzle }: FinishedRound): Target {
  return { score, seconds: outcome === 'won' && puzzle.seconds ? Math.ceil(elapsed / 1000) : 0 };
}
