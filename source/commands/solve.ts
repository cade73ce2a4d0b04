import type { Game, Solver } from '../engine/game.ts';
import { formatBlocks } from '../plain/format.ts';
import { spelledBlocks } from '../text/blocks.ts';
import { givenLetters } from '../words/given-letters.ts';
import type { Lexicon } from '../words/lexicon.ts';

export function solversOf(games: readonly Game[]): Record<string, Solver> {
  return Object.assign({}, ...games.map((game) => game.solvers));
}

export function solve(solver: Solver, typed: string, lexicon: Lexicon, asJson: boolean): string {
  const solution = solver(
    givenLetters(typed.replace(/[\s,]/g, ''), 'The puzzle', lexicon),
    lexicon,
  );
  return asJson
    ? JSON.stringify(solution.json)
    : formatBlocks(spelledBlocks(solution.blocks(), lexicon.spell));
}
