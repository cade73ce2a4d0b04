import { mainMenu } from '../menus/main-menu.ts';
import { takeStep } from '../menus/navigation.ts';
import { askName } from '../menus/players.ts';
import type { View } from '../menus/view.ts';
import type { Session } from '../session/session.ts';
import type { Notices } from '../storage/notices.ts';
import type { Host, SharedOptions } from './host.ts';
import { openSession } from './setup.ts';

/** Runs a front end, starting at what `open` gives, or at the menu. */
export async function play(
  host: Host,
  options: SharedOptions,
  notices: Notices,
  open?: (session: Session) => View,
): Promise<void> {
  const input = host.input();
  const isInteractive = Boolean(input.isTTY);
  const isPlain = Boolean(options.plain) || !isInteractive || !host.canDrawScreens;
  const { session, isPlayerKnown } = openSession(host, options, notices, (data) =>
    isInteractive ? data.lastPlayer() : undefined,
  );
  // Before anything is written or asked, so that bad input is refused and changes nothing.
  const opening = open?.(session);

  let first: View;
  if (isInteractive && !isPlayerKnown) {
    first = askName(session, open && (() => open(session)));
  } else {
    const isGreeted = isInteractive && options.player === undefined;
    first =
      opening ?? mainMenu(session, isGreeted ? `Welcome back, ${session.player.name}!` : undefined);
    // A script's player is not the one to greet at the next start.
    if (isInteractive) session.switchTo(session.player);
    else session.player.store();
  }

  takeStep(session, [], first);
  host.beforeEnding(() => {
    session.close();
    notices.printTo(host.writeError);
    if (session.share)
      host.write(isPlain ? `\n${session.share.words}\n` : `${session.share.squares}\n`);
  });
  try {
    if (!isPlain) return await host.runScreen(session, first);
    notices.printTo(host.writeError);
    host.aroundSuspending(
      () => session.current?.pause(),
      () => session.current && host.write('\nPaused. Press Enter to go on. '),
    );
    const { runPlain } = await import('../plain/run.ts');
    await runPlain(session, first, { input, write: host.write });
  } finally {
    host.end();
  }
}
