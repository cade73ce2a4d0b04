import { difference, uniq } from 'es-toolkit/array';
import { range, sumBy } from 'es-toolkit/math';
import { mapValues } from 'es-toolkit/object';
import { currentScale } from '../../engine/grade.ts';
import { wordsPlayed } from '../../engine/moves.ts';
import { keyOf, type Occasion } from '../../engine/purpose.ts';
import type { FinishedRound } from '../../engine/record.ts';
import type { DayResult } from '../../progress/notes.ts';
import { resultOfDay } from '../../progress/summary.ts';
import { gradeOfDay } from '../../session/daily.ts';
import { friendsOf } from '../../session/friends.ts';
import type { Session } from '../../session/session.ts';
import type { Player } from '../../storage/player.ts';
import { type Block, gridUnder, heading, toned } from '../../text/blocks.ts';
import { addDays, weekday, weekdayNames } from '../../text/dates.ts';
import { shorten } from '../../text/format.ts';
import type { Lexicon } from '../../words/lexicon.ts';

/** Someone who plays the dailies, with their result for each occasion that they have finished. */
export type Rival = {
  key: string;
  name: string;
  player?: Player;
  days: Partial<Record<string, DayResult>>;
  /** Who did better at each puzzle of a friend's codes. */
  leads?: Record<string, number>;
};

function asRival(player: Player): Rival {
  const { dailies } = player.records.summary();
  const days = mapValues(dailies, (day) => (day.isReplay ? undefined : resultOfDay(day)));
  return { key: player.id, name: player.name, player, days };
}

/** The player, the others at this computer, and the friends whose codes the player has opened. */
export function rivalsOf(session: Session, locals = session.data.players()): Rival[] {
  const others = locals.filter(({ id }) => id !== session.player.id);
  const here = [session.player, ...others];
  const friends = friendsOf(session, here).map((one) => ({ ...one, key: `friend/${one.id}` }));
  return [...here.map(asRival), ...friends];
}

/** What a rival found that the player did not, the longest first. A code tells only of one word. */
export function theirFinds(
  name: string,
  theirs: readonly string[],
  own: readonly FinishedRound[],
  lexicon: Lexicon,
): Block[] {
  const played = own.flatMap(({ moves }) => wordsPlayed(moves));
  const words = difference(uniq(theirs), played).filter(
    (word) => lexicon.has(word) && !lexicon.isBlocked(word),
  );
  const shown = words.sort((one, other) => other.length - one.length).map(lexicon.spell);
  return shown.length > 0
    ? [heading(`What ${name} found and you did not`), { kind: 'words', words: shown }]
    : [];
}

/** Everyone's grades in the seven days to that of `occasion`, on one scale, the best total first. */
export function weekTable(
  session: Session,
  rivals: readonly Rival[],
  occasion: Occasion,
  scale = currentScale,
): Block[] {
  const { date } = occasion;
  const dates = range(-6, 1).map((back) => addDays(date, back));
  const weeks = rivals
    .map(({ name, days }) => {
      const grades = dates
        .map((day) => days[keyOf({ ...occasion, date: day })])
        .map((day) => (day?.scale === scale ? gradeOfDay(session, day) : undefined));
      return { name, grades, total: sumBy(grades, (grade) => grade ?? 0) };
    })
    .filter(({ grades }) => grades.some((grade) => grade !== undefined))
    .sort((one, other) => other.total - one.total);
  const byDay = dates.map((_, day) => weeks.flatMap((week) => week.grades[day] ?? []));
  const bests = byDay.map((all) => (all.length > 1 ? Math.max(...all) : undefined));
  const rows = weeks.map(({ name, grades, total }) => [
    toned('strong', shorten(name, 18)),
    ...grades.map((grade, day) => {
      if (grade === undefined) return toned('faint', '-');
      return grade === bests[day] ? toned('good', String(grade)) : String(grade);
    }),
    toned('strong', String(total)),
  ]);
  const header = ['', ...dates.map((day) => weekdayNames[weekday(day)] ?? ''), 'Total'];
  const title = date === session.today ? 'This week' : `The week to ${date}`;
  // An event's only grade is on its card twice already.
  return occasion.event && byDay.flat().length <= 1 ? [] : gridUnder(title, rows, header);
}
