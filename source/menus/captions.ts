import type { ActiveRound } from '../session/active-round.ts';
import { describeTarget } from './challenge.ts';

/** What heads the screens of a round: where the player is, and what they are aiming at. */
export function captionsOf({ round, game, state, player, best, isReplay, setup }: ActiveRound) {
  const { daily, target, puzzle } = state;
  const set = daily ? `Daily ${daily.part + 1}/${daily.parts} › ` : '';
  const place = puzzle.list && setup.series ? `word ${setup.series.place + 1}` : round.rules.label;
  const record = game.rankBy === 'best' ? best && `best ${best}` : place;
  const aim = target ? `beat ${describeTarget(game, target)}` : record;
  return {
    title: set + round.rules.title,
    status: [player.name, isReplay && 'replay', aim].filter(Boolean).join(' · '),
  };
}
