import { describeTarget } from '../menus/challenge.ts';
import { controls } from '../menus/help.ts';
import { resultView, talliesOf } from '../menus/round-end.ts';
import type { Step } from '../menus/view.ts';
import type { ActiveRound } from '../session/active-round.ts';
import { heading, text } from '../text/blocks.ts';
import { describeAids, describeBody, describeRack, promptOf } from './board.ts';
import { type Commands, everywhere, runCommand } from './commands.ts';
import type { Dialogue } from './dialogue.ts';

/** Plays one round to its end. */
export async function playRound(active: ActiveRound, dialogue: Dialogue): Promise<Step> {
  introduce(active, dialogue);
  try {
    await takeTurns(active, dialogue);
    return active.finished ? resultView(active, active.finished) : 'back';
  } finally {
    active.leave();
    // The tallies close a sitting, even one that ends with the input.
    if (!active.finished && active.setup.series?.place) dialogue.show(talliesOf(active));
  }
}

function introduce(active: ActiveRound, dialogue: Dialogue): void {
  const { round, game, state } = active;
  dialogue.say(
    '',
    `${round.rules.title} (${state.daily ? `daily ${state.daily.date}` : state.rules})`,
  );
  if (active.needsInstructions)
    dialogue.say(...active.instructions, '/help lists the commands.', '');
  dialogue.say(round.feedback.text);
  if (state.target) dialogue.say(`The score to beat: ${describeTarget(game, state.target)}.`);
  if (round.played.length > 0) dialogue.show(describeBody(round.board));
  showTiles(active, dialogue);
}

function showTiles({ round, showsAids }: ActiveRound, dialogue: Dialogue): void {
  dialogue.say(describeRack(round), ...(showsAids ? describeAids(round.board) : []));
}

async function takeTurns(active: ActiveRound, dialogue: Dialogue): Promise<void> {
  const { round } = active;
  const ended = new Promise<void>((resolve) =>
    round.subscribe((event) => event === 'end' && resolve()),
  );
  const move = (make: () => void) => {
    const { played, feedback } = round;
    make();
    if (round.feedback !== feedback) {
      const { text: message, detail } = round.feedback;
      dialogue.say(message + (detail ? `: ${detail}` : ''));
    }
    if (round.result || round.played.length === played.length) return;
    dialogue.show(describeBody(round.board));
    showTiles(active, dialogue);
  };
  const commands: Commands = {
    '/hint': () => move(() => round.hint()),
    '/undo': (which) => move(() => round.undo(which)),
    '/pause': () => round.pause(),
    '/shuffle': () => {
      round.shuffle();
      dialogue.say(describeRack(round));
    },
    '/help': () => {
      round.pause();
      const rows = [...controls.map(({ command, does }) => [command, does]), ...everywhere];
      dialogue.show([
        ...active.instructions.map((line) => text(line)),
        heading('Commands'),
        { kind: 'table', rows },
      ]);
    },
  };

  active.resume();
  while (!round.result) {
    const line = await dialogue.ask(
      round.paused ? 'Paused. Press Enter to go on.' : promptOf(round),
      ended,
    );
    if (line === undefined) return;
    const wasPaused = round.paused;
    if (wasPaused) active.resume();
    if (wasPaused && line === '') showTiles(active, dialogue);
    else if (!runCommand(line, active.session, dialogue, commands)) move(() => round.enter(line));
  }
}
