import { meaningOfAnswer } from '../../engine/hints.ts';
import { wordsPlayed } from '../../engine/moves.ts';
import { playedFor } from '../../engine/purpose.ts';
import { otherAnswer, spellingOf } from '../../engine/puzzle.ts';
import type { FinishedMatch } from '../../engine/turns.ts';
import type { ActiveMatch } from '../../session/active-match.ts';
import { startMatchOn } from '../../study/options.ts';
import { heading, spelledBlocks, tableUnder, text, toned, wordSpan } from '../../text/blocks.ts';
import { capitalise, listed } from '../../text/format.ts';
import { isLetters } from '../../words/letters.ts';
import { lettersOf } from '../../words/spelling.ts';
import { matchView, type PageView } from '../view.ts';
import { matchRecord } from './head-to-head.ts';

export function matchResult(active: ActiveMatch, finished: FinishedMatch): PageView {
  const { session, game, match, save, title } = active;
  const { seats, scores, winners } = finished;
  const names = winners.map((seat) => seats[seat]?.name ?? '');
  const [winner = ''] = names;
  const { rules, lexicon } = match.setup;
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
    const explained = (word: string) => [wordSpan(word), lexicon.meaning(word) ?? ''];
    const played = match.position.hands[seat]?.words ?? [];
    return tableUnder(`${name}'s words`, answers.length > 0 ? answers : played.map(explained));
  });
  const again = () => {
    const players = session.data.players();
    const entrants = seats.map(
      ({ computer, player, name }) =>
        computer ?? players.find((one) => one.is(player)) ?? session.data.player(name),
    );
    // The next seat starts, since moving first is an edge.
    entrants.push(...entrants.splice(0, 1));
    return matchView(startMatchOn(session, game, entrants, save.options));
  };
  const isComputer = winners.some((seat) => seats[seat]?.computer);
  const spelled = isComputer ? 'computer' : lettersOf(winner.split(' ')[0] ?? '');
  const word = names.length > 1 ? 'tie' : isLetters(spelled) ? spelled : 'winner';
  const advice = spelledBlocks(lessons, lexicon.spell);
  return {
    kind: 'page',
    title,
    accent: game.accent,
    endsPlay: true,
    lexicon,
    banner: { word, marks: '+'.repeat(word.length) },
    blocks: [
      text(toned('muted', match.round.feedback.text)),
      text(toned('good', names.length > 1 ? `${listed(names)} share the win!` : `${winner} wins!`)),
      heading(`${capitalise(game.unit)}s`),
      { kind: 'figures', figures },
      ...(advice.length > 0 ? [heading('For next time'), ...advice] : []),
      ...matchRecord(session, seats),
      ...(playedFor('list', finished) ? words : spelledBlocks(words, lexicon.spell)),
    ],
    actions: [{ key: 'Enter', command: '/again', does: 'play again', run: again }],
  };
}

/** The answer to each of a seat's puzzles that is over; or the anagram of it that won. */
function answersOf({ match, game }: ActiveMatch, seat: number) {
  const { lexicon } = match.setup;
  return (match.position.hands[seat]?.done ?? []).flatMap((moves, place) => {
    const puzzle = match.state.seats[seat]?.puzzles[place];
    if (!puzzle?.answer) return [];
    const played = wordsPlayed(moves);
    const isWon = game.rulesFor(puzzle, lexicon).status(played) === 'won';
    const other = isWon ? otherAnswer(puzzle, played.at(-1)) : undefined;
    const meaning = other ? lexicon.meaning(other) : meaningOfAnswer(puzzle, lexicon);
    return { word: other ?? spellingOf(puzzle), meaning: meaning ?? '' };
  });
}
