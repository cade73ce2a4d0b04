import { sum } from 'es-toolkit/math';
import type { Game } from '../engine/game.ts';
import { type FinishedRound, wordsPlayed } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import type { ShareText } from '../session/session.ts';
import { formatClock, plural } from '../text/format.ts';
import { challengeCommand, targetOf } from './challenge.ts';
import { describeHelp } from './review.ts';

const colours = ['⬜', '🟧', '🟨', '🟩'];

const drawSquares = (rules: Rules, round: FinishedRound) =>
  rules.squares(round).map((row) => row.map((level) => colours[level]).join(''));

/** "14 words · Good". */
export function describeScore(game: Game, rules: Rules, round: FinishedRound): string {
  return `${plural(round.score, game.unit)} · ${rules.grade(wordsPlayed(round.moves), round)}`;
}

export function shareRound(game: Game, rules: Rules, round: FinishedRound): ShareText {
  const { seconds } = targetOf(round);
  const remarks = [
    seconds > 0 && `Solved in ${formatClock(seconds)}`,
    describeHelp(round),
    round.isReplay && 'replay',
  ];
  const head = [
    `wordtui ${game.title} (${round.purpose?.kind === 'daily' ? `daily ${round.purpose.date}` : rules.label})`,
    [describeScore(game, rules, round), ...remarks].filter(Boolean).join(' · '),
  ];
  const code = challengeCommand(game, round);
  return {
    squares: [...head, ...drawSquares(rules, round), code].join('\n'),
    words: [...head, code].join('\n'),
  };
}

export type DailyPart = { name: string; game: Game; rules: Rules; round: FinishedRound };

/** A line for each part of the set. It ends with the code of the first, which can be played alone. */
export function shareSet(head: string, parts: readonly DailyPart[]): ShareText {
  // One square for each row of the round's own picture, as good as that row's average.
  const strip = ({ rules, round }: DailyPart) => {
    const rows = rules.squares(round);
    const levels =
      rows.length === 1
        ? rows.flat()
        : rows.map((row) => Math.floor(sum(row) / row.length) || Math.sign(sum(row)));
    return levels.map((level) => colours[level]).join('') || colours[0];
  };
  const line = ({ name, game, rules, round }: DailyPart) =>
    `${name}: ${describeScore(game, rules, round)}`;
  const code = parts.slice(0, 1).map(({ game, round }) => challengeCommand(game, round));
  return {
    squares: [head, ...parts.flatMap((part) => [line(part), strip(part)]), ...code].join('\n'),
    words: [head, ...parts.map(line), ...code].join('\n'),
  };
}
