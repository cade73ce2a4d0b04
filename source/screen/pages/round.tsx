import { useCallback, useLayoutEffect } from 'react';
import { captionsOf, sideNotes } from '../../menus/captions.ts';
import { instructionsPage } from '../../menus/help.ts';
import { pauseMenu } from '../../menus/pause.ts';
import { resultView } from '../../menus/round-end.ts';
import type { ActiveRound } from '../../session/active-round.ts';
import { Countdown } from '../components/countdown.tsx';
import { useScreen } from '../context.ts';
import { usePhases } from '../hooks/use-phases.tsx';
import { useRehearsal } from '../hooks/use-rehearsal.tsx';
import { useRound } from '../hooks/use-round.ts';
import { BoardPage } from './board.tsx';
import { Menu } from './menu.tsx';

/** One round, from its instructions to its end. */
export function RoundPage({ active }: { active: ActiveRound }) {
  const { go } = useScreen();
  const controls = useRound(active.round);
  const { page, isBegun, resume, showHelp } = usePhases(active, () => instructionsPage(active));
  useRehearsal(active, isBegun);
  const notes = useCallback(() => sideNotes(active), [active]);
  useLayoutEffect(() => {
    const { finished } = active;
    if (finished) go(() => resultView(active, finished));
  });

  if (active.finished) return null;
  if (page) return page;
  if (isBegun && controls.isPaused)
    return <Menu view={pauseMenu(active, resume, showHelp)} onEscape={resume} />;
  const parts = {
    active,
    controls,
    notes,
    captions: captionsOf(active),
    bar: <Countdown round={active.round} />,
  };
  return <BoardPage {...parts} hasHints onPause={controls.pause} onHelp={showHelp} />;
}
