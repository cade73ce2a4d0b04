import { playedFor } from '../engine/record.ts';
import { notInDictionary } from '../engine/rules.ts';
import { placeInList } from '../menus/captions.ts';
import { describeTarget, whose } from '../menus/challenge.ts';
import { closingOf, resultView } from '../menus/round-end.ts';
import type { Step } from '../menus/view.ts';
import type { ActiveRound } from '../session/active-round.ts';
import { gap, text } from '../text/blocks.ts';
import { capitalise, formatClock } from '../text/format.ts';
import { normalise } from '../words/letters.ts';
import {
  describeBody,
  describeCounts,
  describeFeedback,
  describeRank,
  describeTiles,
  describeWordsLeft,
} from './board.ts';
import { type Commands, runCommand } from './commands.ts';
import type { Dialogue } from './dialogue.ts';
import { askForMove, turnCommands, waitToStart } from './turn.ts';

/** Plays one round to its end. */
export async function playRound(active: ActiveRound, dialogue: Dialogue): Promise<Step> {
  try {
    await introduce(active, dialogue);
    await takeTurns(active, dialogue);
    return active.finished ? resultView(active, active.finished) : 'back';
  } finally {
    active.leave();
    // A sitting is closed even if it ends with the input.
    if (!active.finished && active.setup.series?.place) dialogue.show([gap, ...closingOf(active)]);
  }
}

async function introduce(active: ActiveRound, dialogue: Dialogue): Promise<void> {
  const { round, game, state, isReplay } = active;
  const { purpose } = state;
  const daily = playedFor('daily', state);
  const part = daily && !daily.event ? `, round ${daily.part + 1} of ${daily.parts}` : '';
  const place = daily ? `daily ${daily.date}${part}` : state.rules;
  dialogue.say('', `${round.rules.title} (${place})${isReplay ? ', a replay' : ''}`);
  if (active.needsInstructions)
    dialogue.say(...active.instructions, '/help lists the commands.', '');
  if (purpose?.kind === 'list' && active.setup.series)
    dialogue.say(`${capitalise(placeInList(purpose, active.setup.series))}.`);
  dialogue.say(round.feedback.text);
  if (purpose?.kind === 'challenge')
    dialogue.say(`Beat ${whose(purpose.from)} ${describeTarget(game, purpose.target)}.`);
  const time = formatClock(round.secondsLeft ?? 0);
  await waitToStart(`Press Enter to start the clock, with ${time} to play.`, active, dialogue);
  active.resume();
  if (round.played.length > 0) dialogue.show(describeBody(round.board));
  showTiles(active, dialogue);
}

function showTiles(active: ActiveRound, dialogue: Dialogue): void {
  const { aids, wanted } = active.round.board;
  dialogue.say(describeTiles(active.round));
  if (wanted) dialogue.say(`${wanted}.`);
  else if (aids && active.showsAids && !dialogue.isInteractive)
    dialogue.say(`${describeCounts(aids)} ${describeRank(active, aids)}`);
}

async function takeTurns(active: ActiveRound, dialogue: Dialogue): Promise<void> {
  const { round } = active;
  /** At a terminal, the answer to a move is one short line, which ends in the next prompt. */
  let answer = '';
  const move = (make: () => void) => {
    const { played, feedback } = round;
    make();
    const { text: message, spoken } = round.feedback;
    const offer = message === notInDictionary && active.hasHouseWords ? ' /allow accepts it.' : '';
    const said = round.feedback === feedback ? '' : describeFeedback(round.feedback);
    if (dialogue.isInteractive) answer = said && `${spoken ?? said}${offer} `;
    else if (round.rules.isLeisurely) dialogue.say(said && (spoken ?? said));
    else {
      if (said) dialogue.say(said);
      if (round.result || round.played.length === played.length) return;
      dialogue.show(describeBody(round.board));
      showTiles(active, dialogue);
    }
  };
  const commands = commandsFor(active, dialogue, move);
  while (!round.result) {
    const line = await askForMove(round, round.paused, dialogue, answer);
    answer = '';
    if (line === undefined) return;
    const wasPaused = round.paused;
    if (wasPaused) active.resume();
    if (wasPaused && line === '') showTiles(active, dialogue);
    else if (!runCommand(line, dialogue, commands)) move(() => round.enter(line));
  }
}

function commandsFor(
  active: ActiveRound,
  dialogue: Dialogue,
  move: (make: () => void) => void,
): Commands {
  const { round } = active;
  const aids = () => (active.showsAids ? round.board.aids : undefined);
  return {
    ...turnCommands(active, dialogue),
    '/hint': () => move(() => round.hint()),
    '/undo': (which) => move(() => round.undo(which)),
    ...(round.board.wanted && { '/wanted': () => dialogue.say(`${round.board.wanted}.`) }),
    '/letters': () => showTiles(active, dialogue),
    '/time': () =>
      dialogue.say(
        round.secondsLeft === undefined
          ? 'There is no clock.'
          : `${formatClock(round.secondsLeft)} left.`,
      ),
    '/words'() {
      const shown = aids();
      dialogue.show([
        ...describeBody(round.board),
        ...(shown ? [text(describeRank(active, shown))] : []),
      ]);
    },
    '/left'(letters) {
      const shown = aids();
      dialogue.say(
        ...(shown ? describeWordsLeft(shown, normalise(letters)) : ['No count is kept here.']),
      );
    },
  };
}
