import { useLayoutEffect, useState } from 'react';
import { instructionsPage } from '../../menus/help.ts';
import { pauseMenu } from '../../menus/pause.ts';
import { resultView } from '../../menus/round-end.ts';
import type { Step } from '../../menus/view.ts';
import type { ActiveRound } from '../../session/active-round.ts';
import { unlessRefused } from '../../text/input-error.ts';
import { useScreen } from '../context.ts';
import { useRound } from '../hooks/use-round.ts';
import { BoardPage } from './board.tsx';
import { Menu } from './menu.tsx';
import { Page } from './page.tsx';

/** One round, from its instructions to its end. */
export function RoundPage({ active }: { active: ActiveRound }) {
  const { isActive, go, session } = useScreen();
  const controls = useRound(active.round);
  const [phase, setPhase] = useState<'introduction' | 'starting' | 'begun' | 'help'>(
    active.needsInstructions ? 'introduction' : 'starting',
  );
  const begin = (): Step => {
    active.resume();
    setPhase('begun');
    return 'stay';
  };
  const resume = () => unlessRefused(begin, session.notices.add) ?? 'back';
  const showHelp = (): Step => {
    controls.pause();
    setPhase('help');
    return 'stay';
  };

  useLayoutEffect(() => {
    const { finished } = active;
    if (finished) go(() => resultView(active, finished));
    else if (phase === 'starting' && isActive && resume() === 'back') go(() => 'back');
  });
  useLayoutEffect(() => () => active.leave(), [active]);

  if (active.finished) return null;
  if (phase === 'introduction' || phase === 'help') {
    const isFirst = phase === 'introduction';
    const keys = [
      { key: 'Enter', does: isFirst ? 'start' : 'go on', shortcuts: ['enter', '?'], step: resume },
      {
        key: 'Esc',
        does: 'back',
        shortcuts: ['escape'],
        step: isFirst ? (): Step => 'back' : resume,
      },
    ];
    return <Page view={instructionsPage(active)} keys={keys} />;
  }
  if (phase === 'begun' && controls.isPaused) {
    return <Menu view={pauseMenu(active, resume, showHelp)} onEscape={resume} />;
  }
  return <BoardPage active={active} controls={controls} onHelp={showHelp} />;
}
