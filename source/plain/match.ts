import { quietAfterTime } from '../engine/round.ts';
import { describeSeats, matchResult, scoreTable } from '../menus/match.ts';
import type { Step } from '../menus/view.ts';
import type { ActiveMatch } from '../session/active-match.ts';
import { heading, paragraphs } from '../text/blocks.ts';
import { describeBody, describeMarks, describeRack } from './board.ts';
import { askPastCommands, type Commands, everywhere, runCommand } from './commands.ts';
import type { Dialogue } from './dialogue.ts';
import { promptOf } from './round.ts';

/** At a terminal, what is typed this soon after a turn was meant for that turn. */
const handover = 450;

/** Plays a match to its end. From a pipe, each line is the move of whoever's turn it is. */
export async function playMatch(active: ActiveMatch, dialogue: Dialogue): Promise<Step> {
  const { match, session } = active;
  try {
    dialogue.say('', `${active.title}: ${describeSeats(match.state)}`);
    if (active.needsInstructions)
      dialogue.say(...match.setup.rules.instructions, '/help lists the commands.', '');
    if (dialogue.isInteractive && match.round.secondsLeft)
      await askPastCommands('Press Enter to start the clocks.', session, dialogue);
    active.resume();
    let shown = '';
    while (!active.finished) {
      const { round, seat, state } = match;
      const tiles = [
        describeRack(round),
        ...describeMarks(round.board),
        ...(round.board.clue ? [`Clue: ${round.board.clue}`] : []),
      ].join('\n');
      if (match.isWaiting && !seat.computer) {
        const isAfterTime = state.moves.at(-1)?.kind === 'out' && round.secondsLeft;
        if (dialogue.isInteractive && state.moves.length > 0)
          await dialogue.discardTyping(session.clock, isAfterTime ? quietAfterTime : handover);
        if (tiles !== shown) dialogue.say(`${seat.name}'s turn. ${tiles}`);
        shown = tiles;
      }
      const { feedback } = round;
      match.proceed();
      if (!seat.computer) await takeLine(active, dialogue);
      const { text: message, detail, spoken } = match.round.feedback;
      // The result repeats the last message.
      if (match.round.feedback !== feedback && !active.finished)
        dialogue.say(spoken ?? message + (detail ? `: ${detail}` : ''));
    }
    return matchResult(active, active.finished);
  } finally {
    active.leave();
  }
}

async function takeLine(active: ActiveMatch, dialogue: Dialogue): Promise<void> {
  const { match, round, session } = active;
  let stopWatching = () => {};
  const timeUp = new Promise<void>((resolve) => {
    stopWatching = round.subscribe((event) => event === 'end' && resolve());
  });
  const line = await dialogue.ask(
    match.paused ? 'Paused. Press Enter to go on.' : promptOf(round, dialogue),
    timeUp,
  );
  stopWatching();
  const wasPaused = match.paused;
  if (wasPaused) active.resume();
  if (line === undefined || (wasPaused && line === '')) return;
  const rows = [
    ['/score', 'the scores and the clocks'],
    ['/words', 'the words played'],
    ['/letters', 'the tiles'],
    ['/shuffle', 'shuffle them'],
    ['/pause', 'pause'],
    ...everywhere,
  ];
  const commands: Commands = {
    '/score': () => dialogue.show([scoreTable(active)]),
    '/time': () => dialogue.show([scoreTable(active)]),
    '/words': () => dialogue.show(describeBody(round.board)),
    '/letters': () => dialogue.say(describeRack(round)),
    '/pause': () => active.pause(),
    '/hint': () => round.hint(),
    '/shuffle'() {
      round.shuffle();
      dialogue.say(describeRack(round));
    },
    '/help'() {
      active.pause();
      dialogue.show([
        ...paragraphs(match.setup.rules.instructions),
        heading('Commands'),
        { kind: 'table', rows },
      ]);
    },
  };
  if (!runCommand(line, session, dialogue, commands)) round.enter(line);
}
