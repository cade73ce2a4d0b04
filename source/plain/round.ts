import { gap, heading, text } from '../engine/page.ts';
import type { FinishedRound } from '../engine/record.ts';
import { describeTarget } from '../session/challenge.ts';
import type { Play } from '../session/play.ts';
import { resultOf, talliesOf } from '../session/review.ts';
import { controls } from '../session/views/help.ts';
import type { Step } from '../session/views/view.ts';
import { describeAids, describeBody, describeRack, promptOf } from './board.ts';
import { askPastCommands, type Commands, everywhere, explainingRefusal, obey } from './commands.ts';
import type { Dialogue } from './dialogue.ts';

/** Plays one round to its end, shows its review, and offers what comes next. */
export async function playRound(play: Play, dialogue: Dialogue): Promise<Step> {
  introduce(play, dialogue);
  let next: Step | undefined;
  try {
    await takeTurns(play, dialogue);
    if (play.finished) await conclude(play, play.finished, dialogue);
    next = await offerSequel(play, dialogue);
    return next ?? 'back';
  } finally {
    play.leave();
    // The tallies close a sitting, even one that ends with the input.
    if (!next && (play.finished || play.setup.series?.place)) dialogue.show(talliesOf(play));
  }
}

async function conclude(play: Play, finished: FinishedRound, dialogue: Dialogue): Promise<void> {
  const { blocks } = resultOf(play, finished);
  dialogue.show([gap, ...blocks]);
  // A list of every word will have scrolled the result away.
  if (blocks.at(-1)?.kind === 'words' && finished.daily)
    dialogue.say('', play.round.table.boast(play.round.played, finished));
  if (finished.ending === 'time') await dialogue.discardTyping(play.session.clock);
}

function introduce(play: Play, dialogue: Dialogue): void {
  const { round, game, state } = play;
  dialogue.say(
    '',
    `${round.table.title} (${state.daily ? `daily ${state.daily.date}` : state.rules})`,
  );
  if (play.needsInstructions) dialogue.say(...play.instructions, '/help lists the commands.', '');
  dialogue.say(round.feedback.text);
  if (state.target) dialogue.say(`The score to beat: ${describeTarget(game, state.target)}.`);
  if (round.played.length > 0) dialogue.show(describeBody(round.board));
  showTiles(play, dialogue);
}

function showTiles({ round, showsAids }: Play, dialogue: Dialogue): void {
  dialogue.say(describeRack(round), ...(showsAids ? describeAids(round.board) : []));
}

async function takeTurns(play: Play, dialogue: Dialogue): Promise<void> {
  const { round } = play;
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
    showTiles(play, dialogue);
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
        ...play.instructions.map((line) => text(line)),
        heading('Commands'),
        { kind: 'table', rows },
      ]);
    },
  };

  play.resume();
  while (!round.result) {
    const line = await dialogue.ask(
      round.paused ? 'Paused. Press Enter to go on.' : promptOf(round),
      ended,
    );
    if (line === undefined) return;
    const wasPaused = round.paused;
    if (wasPaused) play.resume();
    if (wasPaused && line === '') showTiles(play, dialogue);
    else if (!obey(line, play.session, dialogue, commands)) move(() => round.enter(line));
  }
}

async function offerSequel(play: Play, dialogue: Dialogue): Promise<Step | undefined> {
  const isOffered = play.asksForMore;
  const sequel = isOffered ? play.sequel() : undefined;
  if (!sequel) {
    if (isOffered && play.setup.series) dialogue.say('', 'There are no more words.');
    return undefined;
  }
  dialogue.say('');
  while (sequel.question) {
    const answer = await askPastCommands(`${sequel.question} (y/n)`, play.session, dialogue);
    if (/^no?$/i.test(answer)) return undefined;
    if (/^y(es)?$/i.test(answer)) break;
    dialogue.say('Please answer y or n.');
  }
  return explainingRefusal(dialogue, sequel.open);
}
