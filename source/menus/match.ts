import { zip } from 'es-toolkit/array';
import { meaningOfAnswer } from '../engine/hints.ts';
import { otherAnswer, playedFor, spellingOf, wordsPlayed } from '../engine/record.ts';
import type { FinishedMatch, MatchState } from '../engine/turns.ts';
import type { ActiveMatch } from '../session/active-match.ts';
import { startMatch } from '../session/new-match.ts';
import {
  type Block,
  heading,
  paragraphs,
  spelledBlocks,
  text,
  toned,
  wordSpan,
} from '../text/blocks.ts';
import { capitalise, formatClock, listed, plural, shorten } from '../text/format.ts';
import { isLetters } from '../words/letters.ts';
import { lettersOf } from '../words/spelling.ts';
import { matchRecord } from './head-to-head.ts';
import type { PageView, View } from './view.ts';

/** "Ada and Bo". */
export const describeSeats = ({ seats }: MatchState) => listed(seats.map(({ name }) => name));

/** A row for each seat: its name, its score and, against a clock, its time. */
export function scoreTable({ match, game }: ActiveMatch): Block {
  const rows = match.standings.map(({ name, score, left, isOut }) => {
    const state = left === undefined ? '' : isOut ? 'out' : `${formatClock(left)} left`;
    return [toned('strong', name), plural(score, game.unit), toned('muted', state)];
  });
  return { kind: 'table', rows };
}

/** The answer to each of a seat's puzzles that is over; or the anagram of it that won. */
function answersOf({ match, game }: ActiveMatch, seat: number) {
  const { lexicon } = match.setup;
  return (match.position.hands[seat]?.done ?? []).flatMap((moves, place) => {
    const [puzzle, played] = [match.state.seats[seat]?.puzzles[place], wordsPlayed(moves)];
    if (!puzzle?.answer) return [];
    const isWon = game.rulesFor(puzzle, lexicon).status(played) === 'won';
    const other = isWon ? otherAnswer(puzzle, played.at(-1)) : undefined;
    const meaning = other ? lexicon.meaning(other) : meaningOfAnswer(puzzle, lexicon);
    return { word: other ?? spellingOf(puzzle), meaning: meaning ?? '' };
  });
}

/** What a board may show beside it: the score, and the answers so far. */
export function matchNotes(active: ActiveMatch): Block[] {
  const { state } = active.match;
  const rows = zip(...state.seats.map((_, seat) => answersOf(active, seat)))
    .flat()
    .reverse()
    .flatMap((row) =>
      row ? [[toned('accent', row.word), toned('muted', shorten(row.meaning, 60))]] : [],
    );
  return [heading('Score'), scoreTable(active), heading('Last words'), { kind: 'table', rows }];
}

export function matchInstructions({ title, instructions, game }: ActiveMatch): PageView {
  const blocks = [
    heading(`How to play a ${title}`),
    ...paragraphs(instructions),
    heading('For example'),
  ];
  return {
    kind: 'page',
    title,
    banner: { word: 'together' },
    blocks: [...blocks, { kind: 'tiles', rows: game.picture }],
  };
}

export function matchResult(active: ActiveMatch, finished: FinishedMatch): PageView {
  const { session, game, match, save, title } = active;
  const { seats, scores, winners } = finished;
  const names = winners.map((seat) => seats[seat]?.name ?? '');
  const [[winner = ''], { rules, lexicon }] = [names, match.setup];
  const figures = seats.map(({ name }, seat) => ({
    value: scores[seat] ?? 0,
    label: name,
    isLit: winners.includes(seat),
  }));
  const lessons = seats.flatMap(({ name, computer, puzzles }, place) => {
    const hand = match.position.hands[place];
    const lesson =
      hand && !computer && rules.lesson({ puzzles, hand, moves: finished.moves, place }, lexicon);
    return lesson ? [text(toned('strong', `${name}: `), ...lesson)] : [];
  });
  const words = seats.flatMap(({ name }, seat) => {
    const answers = answersOf(active, seat).map(({ word, meaning }) => [wordSpan(word), meaning]);
    const played = (match.position.hands[seat]?.words ?? []).map((word) => [
      wordSpan(word),
      lexicon.meaning(word) ?? '',
    ]);
    const rows = answers.length > 0 ? answers : played;
    return rows.length > 0 ? [heading(`${name}'s words`), { kind: 'table', rows } as const] : [];
  });
  // The next seat starts, since moving first is an edge.
  const again = (): View => {
    const players = session.data.players();
    const entrants = seats.map(
      ({ computer, player, name }) =>
        computer ?? players.find((one) => one.is(player)) ?? session.data.player(name),
    );
    return {
      kind: 'match',
      active: startMatch(
        session,
        game,
        [...entrants.slice(1), ...entrants.slice(0, 1)],
        save.options,
      ),
    };
  };
  const isComputer = winners.some((seat) => seats[seat]?.computer);
  const spelled = isComputer ? 'computer' : lettersOf(winner.split(' ')[0] ?? '');
  const word = names.length > 1 ? 'tie' : isLetters(spelled) ? spelled : 'winner';
  return {
    kind: 'page',
    title,
    accent: game.accent,
    endsPlay: true,
    lexicon,
    banner: { word, marks: '+'.repeat(word.length) },
    blocks: [
      text(toned('good', names.length > 1 ? `${listed(names)} share the win!` : `${winner} wins!`)),
      text(toned('muted', match.round.feedback.text)),
      heading(`${capitalise(game.unit)}s`),
      { kind: 'figures', figures },
      ...(lessons.length > 0
        ? [heading('For next time'), ...spelledBlocks(lessons, lexicon.spell)]
        : []),
      ...matchRecord(session, seats),
      ...(playedFor('list', finished) ? words : spelledBlocks(words, lexicon.spell)),
    ],
    actions: [{ key: 'Enter', command: '/again', does: 'play again', run: again }],
  };
}
