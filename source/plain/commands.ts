import { without } from 'es-toolkit/array';
import { definitionOf } from '../menus/definition.ts';
import { controls } from '../menus/help.ts';
import { allowWord } from '../session/house-words.ts';
import { markWord } from '../session/mark-word.ts';
import type { Session } from '../session/session.ts';
import { heading, paragraphs } from '../text/blocks.ts';
import { unlessRefused } from '../text/input-error.ts';
import { quote } from '../text/printable.ts';
import { type Dialogue, EndOfInput } from './dialogue.ts';

export type Commands = Readonly<Record<string, (argument: string) => void>>;

/** Runs `line` if it is a command, and says whether it was. */
export function runCommand(
  line: string,
  session: Session,
  dialogue: Dialogue,
  own: Commands = {},
): boolean {
  const [, name, argument = ''] = /^(\/\S*|\?$)\s*(.*)/.exec(line) ?? [];
  if (!name) return false;
  const commands: Commands = {
    '/define': (word) => dialogue.show(definitionOf(session.lexicon, word)),
    '/mark': (word) => dialogue.say(markWord(session, word)),
    '/allow': (word) =>
      dialogue.say(allowWord(session, word || (session.current?.round.unknownWord ?? ''))),
    '/share': () => dialogue.say(session.share?.words ?? 'Finish a round first.'),
    '/help'() {
      if (session.current) {
        session.current.pause();
        dialogue.show([...paragraphs(session.current.instructions), heading('Commands')]);
      }
      const names = without(Object.keys(commands), '/help');
      const offered = controls.filter(({ command }) =>
        names.includes(command.replace(' WORD', '')),
      );
      dialogue.show([{ kind: 'table', rows: offered.map(({ command, does }) => [command, does]) }]);
    },
    '/quit': () => {
      throw new EndOfInput();
    },
    ...own,
  };
  const command = commands[name === '?' ? '/help' : name.toLowerCase()];
  if (command) unlessRefused(() => command(argument), dialogue.say);
  else dialogue.say(`There is no command ${quote(name)} here. /help lists them.`);
  return true;
}

/** The next line that is not a command. */
export async function askPastCommands(
  prompt: string,
  session: Session,
  dialogue: Dialogue,
): Promise<string> {
  while (true) {
    const line = (await dialogue.ask(prompt)) ?? '';
    if (!runCommand(line, session, dialogue)) return line;
  }
}
