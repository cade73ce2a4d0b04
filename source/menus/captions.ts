import { meaningOfAnswer } from '../engine/hints.ts';
import { type PurposeOf, playedFor, spellingOf } from '../engine/record.ts';
import { totalsOf } from '../progress/summary.ts';
import type { ActiveRound } from '../session/active-round.ts';
import type { Series } from '../storage/saves.ts';
import { type Block, heading, text, toned } from '../text/blocks.ts';
import { plural, shorten } from '../text/format.ts';
import { sortLetters } from '../words/letters.ts';
import { describeTarget } from './challenge.ts';

/** What heads the screens of a round: where the player is, and what they are aiming at. */
export function captionsOf(active: ActiveRound) {
  const { round, game, state, player, best, rankedBy, isReplay, setup } = active;
  const [daily, list] = [playedFor('daily', state), playedFor('list', state)];
  const challenge = playedFor('challenge', state);
  const set = daily && !daily.event ? `Daily ${daily.part + 1}/${daily.parts} › ` : '';
  const place = list && setup.series ? placeInList(list, setup.series) : round.rules.label;
  // Where a round can be won, its level says more than a best of 100.
  const record = game.hasWinner
    ? place
    : best && `best ${rankedBy === 'grade' ? 'grade ' : ''}${best}`;
  const aim = challenge && `beat ${describeTarget(game, challenge.target)}`;
  return {
    title: set + round.rules.title,
    status: [player.name, isReplay && 'replay', aim ?? (daily?.event ? daily.date : record)]
      .filter(Boolean)
      .join(' · '),
  };
}

export const placeInList = ({ size }: PurposeOf<'list'>, { place }: Series) =>
  `word ${place + 1}${size ? ` of ${size}` : ''}`;

export function describeLead(lead: number): string {
  if (lead === 0) return 'level with your best';
  return `${plural(Math.abs(lead), 'word')} ${lead > 0 ? 'ahead of' : 'behind'} your best`;
}

const lastWordsShown = 10;

/** What a board may show beside it: the player's record, and their last answers. */
export function sideNotes({ game, player, setup, round }: ActiveRound): Block[] {
  const { puzzle, series, lexicon } = setup;
  // Rounds from before this sitting could give away the rest of a list.
  const count = Math.min(
    lastWordsShown,
    round.rules.isMeantForReplay || playedFor('list', setup)
      ? (series?.place ?? 0)
      : lastWordsShown,
  );
  const words = player.records.latest(game.id, count).flatMap(({ puzzle: past, outcome }) => {
    const [{ answer }, spelling] = [past, spellingOf(past)];
    if (!answer || sortLetters(answer) === sortLetters(puzzle.letters)) return [];
    const mark = outcome === 'won' ? toned('good', `✓ ${spelling}`) : toned('bad', `✗ ${spelling}`);
    return [[mark, toned('muted', shorten(meaningOfAnswer(past, lexicon) ?? '', 60))]];
  });
  return [
    ...(game.charts?.(totalsOf(player.records.summary(), game.id)) ?? []),
    heading('Last words'),
    words.length > 0
      ? { kind: 'table', rows: words }
      : text(toned('muted', 'Each word that you play will be kept here, with its meaning.')),
  ];
}
