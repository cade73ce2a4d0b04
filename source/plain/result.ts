import type { ResultView, Step } from '../menus/view.ts';
import { gap } from '../text/blocks.ts';
import { unlessRefused } from '../text/input-error.ts';
import { askPastCommands } from './commands.ts';
import type { Dialogue } from './dialogue.ts';

/** Shows a round's review, and goes on to whatever comes next. */
export async function showResult(view: ResultView, dialogue: Dialogue): Promise<Step> {
  const { active, review, tallies, next, note } = view;
  const { round, session, finished, game } = active;
  dialogue.show([gap, ...review.blocks]);
  // A list of every word will have scrolled the result away.
  if (review.blocks.at(-1)?.kind === 'words' && finished?.daily) {
    dialogue.say('', round.rules.shareLine(round.played, finished));
  }
  let step: Step | undefined;
  try {
    if (finished?.ending === 'time') await dialogue.discardTyping(session.clock);
    if (note) dialogue.say('', note);
    const isOffered = next && (game.repeats || !next.question);
    if (isOffered && (await wantsMore(view, dialogue)))
      step = unlessRefused(next.open, dialogue.say);
    return step ?? 'back';
  } finally {
    if (!step) dialogue.show(tallies);
  }
}

async function wantsMore({ active, next }: ResultView, dialogue: Dialogue): Promise<boolean> {
  if (next?.question) dialogue.say('');
  while (next?.question) {
    const answer = await askPastCommands(`${next.question} (y/n)`, active.session, dialogue);
    if (/^(y|yes|n|no)$/i.test(answer)) return /^y/i.test(answer);
    dialogue.say('Please answer y or n.');
  }
  const { daily } = active.state;
  if (dialogue.isInteractive || (daily && daily.part + 1 === daily.parts)) return true;
  // Nothing is asked, but a script may still say y or n: neither could be a move.
  const line = (await dialogue.peek())?.toLowerCase();
  if (line === 'y' || line === 'n') dialogue.skipLine();
  return line !== undefined && line !== 'n';
}
