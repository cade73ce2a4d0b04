import type { PageView, Step } from '../menus/view.ts';
import type { Session } from '../session/session.ts';
import type { Block } from '../text/blocks.ts';
import { listed } from '../text/format.ts';
import { runCommand } from './commands.ts';
import type { Dialogue } from './dialogue.ts';

/** A longer list is offered to a listener, not read out. */
const longestListRead = 40;

/** Prints a page, and gives any long list that it held back. */
export function showPage(blocks: readonly Block[], dialogue: Dialogue): Block[] {
  const isLong = (block?: Block) =>
    dialogue.isInteractive && block?.kind === 'words' && block.words.length > longestListRead;
  const isHeld = (block: Block, index: number) =>
    isLong(block) || (block.kind === 'heading' && isLong(blocks[index + 1]));
  dialogue.show(blocks.filter((block, index) => !isHeld(block, index)));
  return blocks.filter(isHeld);
}

/**
 * Asks until the answer is a line, or a command of the page that leads elsewhere.
 * A listener is first told what those commands are.
 */
export async function askOnPage(
  prompt: string,
  { actions = [] }: PageView,
  held: Block[],
  session: Session,
  dialogue: Dialogue,
): Promise<{ line: string } | { step: Step }> {
  let step: Step | undefined;
  const commands: Record<string, () => void> = { '/all': () => dialogue.show(held) };
  for (const { command, run } of actions) {
    commands[command] = () => {
      step = run();
    };
  }
  const offers = [
    ...(held.length > 0 ? ['/all (every word)'] : []),
    ...actions.map(({ command, does }) => `${command} (${does})`),
  ];
  if (dialogue.isInteractive && offers.length > 0) dialogue.say(`Type ${listed(offers, 'or')}.`);
  while (true) {
    const line = (await dialogue.ask(prompt)) ?? '';
    if (!runCommand(line, session, dialogue, commands)) return { line };
    if (step) return { step };
  }
}
