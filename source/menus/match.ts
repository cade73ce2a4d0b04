import { zip } from 'es-toolkit/array';
import { meaningOfAnswer } from '../engine/hints.ts';
import type { MatchState, Seat } from '../engine/turns.ts';
import { rivalries } from '../progress/head-to-head.ts';
import type { ActiveMatch } from '../session/active-match.ts';
import { nameOfEntrant, startMatch } from '../session/new-match.ts';
import type { Session } from '../session/session.ts';
import type { FinishedMatch } from '../storage/matches.ts';
import { type Block, heading, paragraphs, text, toned, wordSpan } from '../text/blocks.ts';
import { capitalise, formatClock, listed, plural, shorten } from '../text/format.ts';
import { isLetters } from '../words/letters.ts';
import { lettersOf } from '../words/lists/entry.ts';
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

/** What a board may show beside it: the score, and the answers so far. */
export function matchNotes(active: ActiveMatch): Block[] {
  const { state, position, setup } = active.match;
  const done = state.seats.map(({ puzzles }, seat) =>
    puzzles.slice(0, position.hands[seat]?.place),
  );
  const rows = zip(...done)
    .flat()
    .reverse()
    .flatMap((puzzle) =>
      puzzle?.answer
        ? [
            [
              toned('accent', puzzle.spelling ?? puzzle.answer),
              toned('muted', shorten(meaningOfAnswer(puzzle, setup.lexicon) ?? '', 60)),
            ],
          ]
        : [],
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
  const [winner = ''] = names;
  const figures = seats.map(({ name }, seat) => ({ value: scores[seat] ?? 0, label: name }));
  const words = seats.flatMap(({ name, puzzles }, seat) => {
    const { lexicon } = match.setup;
    const answers = puzzles.flatMap((puzzle) =>
      puzzle.answer
        ? [[wordSpan(puzzle.spelling ?? puzzle.answer), meaningOfAnswer(puzzle, lexicon) ?? '']]
        : [],
    );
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
      ({ computer, folder, name }) =>
        computer ?? players.find(({ id }) => id === folder) ?? session.data.player(name),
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
    banner: { word, marks: '+'.repeat(word.length) },
    blocks: [
      text(toned('good', names.length > 1 ? `${listed(names)} share the win!` : `${winner} wins!`)),
      text(toned('muted', match.round.feedback.text)),
      heading(`${capitalise(game.unit)}s`),
      { kind: 'figures', figures },
      ...headToHead(session, seats),
      ...words,
    ],
    actions: [{ key: 'Enter', command: '/again', does: 'play again', run: again }],
  };
}

/** The record of each pair at this computer, or of just the pairs among `seats`. */
export function headToHead({ data }: Session, among?: readonly Seat[]): Block[] {
  const players = data.players();
  const nameOf = ({ folder, computer, name }: Seat) =>
    computer ? nameOfEntrant(computer) : (players.find(({ id }) => id === folder)?.name ?? name);
  const rows = rivalries(data.matches.finished(), nameOf)
    .filter(({ names }) => !among || names.every((name) => among.map(nameOf).includes(name)))
    .map(({ names: [one, other], wins, ties }) => [
      one,
      toned('strong', `${wins[0]} to ${wins[1]}`),
      other,
      toned('muted', ties > 0 ? `${ties} tied` : ''),
    ]);
  if (rows.length > 0) return [heading('Head to head'), { kind: 'table', rows }];
  return among
    ? []
    : [text('Choose Play together in the menu, and the record of each pair is kept here.')];
}
