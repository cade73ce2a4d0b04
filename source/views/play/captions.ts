import { playedFor } from '../../engine/purpose.ts';
import type { ActiveRound } from '../../session/active-round.ts';
import type { Sitting } from '../../storage/kept-sitting.ts';
import { sizeOf } from '../../study/sitting.ts';
import { dotted, variantOf } from '../../text/format.ts';
import { english, otherLanguage } from '../../words/language.ts';
import { describeTarget } from '../together/challenge.ts';

/** What heads the screens of a round: where the player is, and what they are aiming at. */
export function captionsOf(active: ActiveRound) {
  const { round, game, state, player, bests, isReplay } = active;
  const { best, rankedBy } = bests;
  const daily = playedFor('daily', state);
  const { language, facts } = active.setup.lexicon;
  const challenge = playedFor('challenge', state);
  const set = daily && !daily.event ? `Daily ${daily.part + 1}/${daily.parts} › ` : '';
  const place = placeIn(active.setup.sitting) ?? variantOf(round.rules.title, round.rules.label);
  // Where a round can be won, its level says more than a best of 100.
  const record = game.hasWinner
    ? place
    : best && `best ${rankedBy === 'grade' ? 'grade ' : ''}${best}`;
  const aim = challenge && `beat ${describeTarget(game, challenge.target)}`;
  return {
    title: set + round.rules.title,
    status: dotted(
      player.name,
      ![english, otherLanguage].includes(language) && facts.name,
      isReplay && 'replay',
      aim ?? (daily?.event ? daily.date : record),
    ),
  };
}

/** "word 3 of 10". */
export const placeIn = (sitting?: Sitting) =>
  sitting && `word ${sitting.asked + 1} of ${sizeOf(sitting)}`;
