import type { Game } from '../../source/engine/game.ts';
import { Match } from '../../source/engine/match.ts';
import type { ComputerLevel } from '../../source/engine/turns.ts';
import { matchRulesOf } from '../../source/session/active-match.ts';
import { FakeClock } from './clock.ts';
import { builtInLexicon } from './english.ts';
import { dealerOf } from './rounds.ts';

/** A match between levels of the computer, played to its end. */
export function playOut(game: Game, levels: ComputerLevel[], seed: string): Match {
  const rules = matchRulesOf(game);
  const puzzles = rules.deal(
    levels.map((computer) => ({ computer, options: rules.usual ?? {} })),
    dealerOf(seed),
  );
  const seats = levels.map((computer, seat) => ({
    name: computer,
    computer,
    puzzles: puzzles[seat] ?? [],
    elapsed: 0,
  }));
  const state = { id: 'test', game: game.id, seats, moves: [], seed, startedAt: '' };
  const match = new Match({ game, rules, state, lexicon: builtInLexicon, clock: new FakeClock() });
  while (!match.isOver) match.proceed();
  return match;
}
