import type { Step, View, WordsView } from '../menus/view.ts';
import { filterEntries, ordersOf, sortEntries } from '../menus/word-browser.ts';
import type { Session } from '../session/session.ts';
import { listed } from '../text/format.ts';
import { InputError } from '../text/input-error.ts';
import { normalise } from '../words/letters.ts';
import { runCommand } from './commands.ts';
import type { Dialogue } from './dialogue.ts';

const wordsRead = 10;

/** Reads out a few words at a time. A line of letters narrows the list, and commands act on it. */
export async function browseWords(
  view: WordsView,
  session: Session,
  dialogue: Dialogue,
): Promise<Step> {
  const wordOrders = ordersOf(view);
  let [order = 'familiarity'] = wordOrders;
  let filter = '';
  let read = 0;
  let next: View | undefined;
  const readOut = (from = 0) => {
    const entries = filterEntries(sortEntries(view.entries(), order, session.lexicon), filter);
    const some = entries.slice(from, from + wordsRead);
    read = from + some.length;
    if (entries.length === 0)
      dialogue.say(filter ? 'No word here has those letters.' : view.whenEmpty);
    for (const { word, note, meaning } of some) {
      dialogue.say(
        `${word}${note ? ` (${note.text})` : ''}: ${meaning || session.lexicon.meaning(normalise(word)) || 'no definition'}`,
      );
    }
    if (read < entries.length)
      dialogue.say(`That is ${read} of ${entries.length}. /more reads on.`);
  };
  const commands: Record<string, (argument: string) => void> = {
    '/more': () => readOut(read),
    '/sort'(name) {
      const chosen = wordOrders.find(
        (known) => name !== '' && known.startsWith(name.toLowerCase()),
      );
      if (!chosen) throw new InputError(`Sort by ${listed(wordOrders, 'or')}.`);
      order = chosen;
      readOut();
    },
  };
  for (const { command, run } of view.actions) {
    commands[command] = (word) => {
      const outcome = run(word);
      if (typeof outcome === 'string') dialogue.say(outcome);
      else next = outcome;
    };
  }
  dialogue.say('', view.title);
  readOut();
  const offers = view.actions.map(({ command, takes }) => command + (takes ? ' WORD' : ''));
  dialogue.say(`Type letters to filter, or ${listed(['/sort length', ...offers], 'or')}.`);
  while (!next) {
    const line = (await dialogue.ask('Filter, or Enter to go back:')) ?? '';
    if (line === '') return 'back';
    if (runCommand(line, session, dialogue, commands)) continue;
    filter = line;
    readOut();
  }
  return next;
}
