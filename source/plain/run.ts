import { takeStep } from '../menus/navigation.ts';
import { action, type MenuRow, type Step, type View } from '../menus/view.ts';
import type { Session } from '../session/session.ts';
import { heading } from '../text/blocks.ts';
import { unlessRefused } from '../text/input-error.ts';
import { askPastCommands } from './commands.ts';
import { Dialogue, EndOfInput, type Streams } from './dialogue.ts';
import { chooseFrom } from './menu.ts';
import { showResult } from './result.ts';
import { playRound } from './round.ts';

/** The line-by-line front end. Returns when the player leaves or the input ends. */
export async function runPlain(session: Session, first: View, streams: Streams): Promise<void> {
  const dialogue = new Dialogue(streams);
  let open = [first];
  try {
    for (let view = open.at(-1); view; view = open.at(-1)) {
      const step = await visit(view, open.length > 1, session, dialogue);
      open = takeStep(session, open, step);
    }
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  } finally {
    dialogue.close();
  }
}

async function visit(
  view: View,
  canGoBack: boolean,
  session: Session,
  dialogue: Dialogue,
): Promise<Step> {
  const ask = (prompt: string) => askPastCommands(prompt, session, dialogue);
  const attempt = (run: () => Step) => unlessRefused(run, dialogue.say) ?? 'stay';

  const choose = (title: string, rows: MenuRow[]) => {
    dialogue.say('', title);
    return chooseFrom(rows, canGoBack, session, dialogue);
  };

  switch (view.kind) {
    case 'round':
      return playRound(view.active, dialogue);
    case 'result':
      return showResult(view, dialogue);
    case 'menu':
      return choose(view.intro ?? view.title, view.rows());
    case 'tabs':
      return choose(
        view.title,
        view.tabs.map((tab) => action(tab.title, '', tab.view)),
      );
    case 'page':
      dialogue.say('');
      dialogue.show([heading(view.title), ...view.blocks]);
      if (canGoBack && dialogue.isInteractive) await ask('Press Enter to go back.');
      return 'back';
    case 'question': {
      if (view.intro) dialogue.say(view.intro);
      const answer = await ask(view.prompt.endsWith('?') ? view.prompt : `${view.prompt}:`);
      return answer === '' && canGoBack ? 'back' : attempt(() => view.answer(answer));
    }
    case 'calendar': {
      dialogue.show([{ kind: 'calendar', today: view.today, marks: view.marks() }]);
      const day = await ask('Which day (YYYY-MM-DD), or Enter to go back?');
      return day === '' ? 'back' : attempt(() => view.open(day));
    }
  }
}
