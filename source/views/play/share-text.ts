import { compact, groupBy } from 'es-toolkit/array';
import { type Game, kindOf } from '../../engine/game.ts';
import { isOwnWork, type Occasion, playedFor } from '../../engine/purpose.ts';
import type { FinishedRound } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { type Challenge, encodeChallenge } from '../../progress/challenge-code.ts';
import { bestFindIn, targetOf } from '../../progress/friends.ts';
import { countsForStreak, isFinished, resultOfDay } from '../../progress/summary.ts';
import { dailyRounds, dailyStreak, gradeOfDay, titleOf } from '../../session/daily.ts';
import { asFriend } from '../../session/friends.ts';
import type { Session, ShareText } from '../../session/session.ts';
import { dotted, formatClock, plural, withVariant } from '../../text/format.ts';
import { describeHelp, describeScore, type Marks, marksOf } from './marks.ts';

const commandFor = (challenge: Challenge) => `wordtui challenge ${encodeChallenge(challenge)}`;

/** The code of a round that answered a challenge carries both results. */
export const challengeCommand = (session: Session, round: FinishedRound) =>
  commandFor({
    from: asFriend(session),
    gameCode: session.game(round.game).code,
    language: round.language,
    puzzle: round.puzzle,
    target: targetOf(round),
    isReplay: round.isReplay,
    dictionary: round.dictionary?.fingerprint,
    replyTo: playedFor('challenge', round)?.target,
  });

/** Nothing for English. */
const nameOfLanguage = (session: Session, { language }: { language?: string }) =>
  language && session.lexiconOf({ language }).facts.name;

/** How a step of a round went, as a square and as a word. */
function stepOf(share: number): ShareText {
  if (share >= 1) return { squares: '🟩', words: 'good' };
  if (share >= 0.5) return { squares: '🟨', words: 'half' };
  return share > 0 ? { squares: '🟧', words: 'low' } : { squares: '⬜', words: 'none' };
}

const joined = (parts: ShareText[], inSquares: string, inWords: string) => ({
  squares: parts.map(({ squares }) => squares).join(inSquares) || '⬜',
  words: parts.map(({ words }) => words).join(inWords) || 'none',
});

const storyOf = (rules: Rules, round: FinishedRound) =>
  joined(rules.story(round).map(stepOf), '', ' ');

/** Between its head and its code, each line is a result and its story. */
function shareText(head: string, lines: [string, ShareText][], code?: string): ShareText {
  const framed = (told: string[]) => compact([head, ...told, code]).join('\n');
  return {
    squares: framed(lines.map(([result, { squares }]) => `${squares} ${result}`)),
    words: framed(lines.map(([result, { words }]) => `${result} (${words})`)),
  };
}

/** A part of a daily set has no code, which would spoil the set for a friend. The whole day has. */
export function shareRound(session: Session, rules: Rules, round: FinishedRound) {
  if (isOwnWork(round)) return undefined;
  const game = session.game(round.game);
  const daily = playedFor('daily', round);
  if (daily && isFinished(session.progressOn(daily))) return shareDay(session, daily);
  const about = daily ? `daily ${daily.date}` : rules.label;
  const title = `wordtui ${withVariant(kindOf(game, round.puzzle).title, about)}`;
  const head = dotted(title, nameOfLanguage(session, round), `${marksOf(rules, round).grade}/100`);
  const code = daily ? undefined : challengeCommand(session, round);
  return shareText(head, [[describeRound(game, rules, round), storyOf(rules, round)]], code);
}

function describeRound(game: Game, rules: Rules, round: FinishedRound): string {
  const { seconds } = targetOf(round);
  const time = seconds > 0 && `Solved in ${formatClock(seconds)}`;
  const replay = round.isReplay && 'replay';
  return dotted(describeScore(game, rules, round), time, describeHelp(round), replay);
}

/** A finished day's parts with their marks, and the marks of the whole. */
export function gradedDay(session: Session, occasion: Occasion) {
  const parts = dailyRounds(session.player, occasion).map((round) => {
    const game = session.game(round.game);
    const rules = game.rulesFor(round.puzzle, session.lexiconOf(round));
    return { game, rules, round, ...marksOf(rules, round) };
  });
  const scale = parts[0]?.round.scale ?? 1;
  const whole = (mark: keyof Marks) =>
    gradeOfDay(session, { scale, grades: parts.map((part) => part[mark]) });
  return { parts, grade: whole('grade'), par: whole('par') };
}

export function shareDay(session: Session, occasion: Occasion, day = gradedDay(session, occasion)) {
  const { parts } = day;
  const progress = session.progressOn(occasion);
  const { hints, isReplay } = progress ?? {};
  const head = dotted(
    `wordtui ${titleOf(session, occasion).toLowerCase()} ${occasion.date}`,
    nameOfLanguage(session, occasion),
    `${day.grade}/100`,
    progress && countsForStreak(progress) && `streak ${dailyStreak(session).current}`,
    !occasion.event && hints && plural(hints, 'hint'),
    !occasion.event && isReplay && 'replay',
  );
  const games = Object.entries(groupBy(parts, ({ game }) => game.title));
  const lines = games.map(([title, own]): [string, ShareText] => {
    const result = occasion.event
      ? own.map(({ game, rules, round }) => describeRound(game, rules, round)).join()
      : `${title} ${own.map(({ grade }) => grade).join(', ')}`;
    const stories = own.map(({ rules, round }) => storyOf(rules, round));
    return [result, joined(stories, ' ', ', ')];
  });
  const find = bestFindIn(parts.map(({ round }) => round));
  const result = progress && resultOfDay(progress);
  const code =
    result && commandFor({ from: asFriend(session), occasion, isReplay, find, ...result });
  return shareText(head, lines, code);
}
