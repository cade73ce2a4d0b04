import { playedFor } from '../../engine/purpose.ts';
import type { FinishedRound } from '../../engine/record.ts';
import { bestTips, type Rules, type Tip } from '../../engine/rules.ts';
import { orderOf } from '../../progress/notes.ts';
import { totalsOf } from '../../progress/summary.ts';
import type { Session } from '../../session/session.ts';
import { type Block, heading, spelledBlocks, toned } from '../../text/blocks.ts';
import { missedWords } from '../study/word-browser.ts';

/** Someone who gave up lost their marks by that, so no lesson is said to gain them. */
function tipBlocks(tips: readonly Tip[], { ending, outcome }: FinishedRound): Block[] {
  const hasGains = ending !== 'gave-up' || outcome === 'done';
  const blocks = bestTips(tips).map(
    ({ phrases, gain }, index): Block => ({
      kind: 'text',
      phrases: hasGains ? [...phrases, ' ', toned('good', `(grade +${gain})`)] : phrases,
      bullet: `${index + 1}. `,
    }),
  );
  return blocks.length > 0 ? [heading('For next time'), ...blocks] : [];
}

/** The words of the player's last rounds of the game. Only a coach that asks has them read. */
function* playedBefore({ player }: Session, round: FinishedRound) {
  for (const { order, words } of totalsOf(player.records.summary(), round.game).played)
    if (order < orderOf(round)) yield* words.split(' ');
}

/** What there is to learn from a round. */
export function lessonsOf(session: Session, round: FinishedRound, rules: Rules) {
  const { banner, tips, details, missed } = rules.review(round, playedBefore(session, round));
  const lexicon = session.lexiconForReview(round);
  const run = () => missedWords(session, missed?.() ?? [], lexicon);
  const blocks = [...tipBlocks(tips, round), ...details];
  // A list spells its own words.
  const isOwn = playedFor('list', round) !== undefined;
  return {
    banner,
    lexicon,
    blocks: isOwn ? blocks : spelledBlocks(blocks, lexicon.spell),
    actions: missed ? [{ key: 'W', command: '/missed', does: 'missed words', run }] : [],
  };
}
