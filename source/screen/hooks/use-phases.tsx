import { useLayoutEffect, useState } from 'react';
import type { PageView, Step } from '../../menus/view.ts';
import { unlessRefused } from '../../text/input-error.ts';
import { useScreen } from '../context.ts';
import { Page } from '../pages/page.tsx';

type Phase = 'introduction' | 'starting' | 'begun' | 'help';

type Playable = { needsInstructions: boolean; resume(): void; pause(): void; leave(): void };

/** What comes around the board, in a round or a match: instructions first, help, and letting go at the end. */
export function usePhases(active: Playable, instructions: () => PageView) {
  const { isActive, go, session } = useScreen();
  const [phase, setPhase] = useState<Phase>(active.needsInstructions ? 'introduction' : 'starting');
  const begin = (): Step => {
    active.resume();
    setPhase('begun');
    return 'stay';
  };
  const resume = () => unlessRefused(begin, session.notices.add) ?? 'back';
  const showHelp = (): Step => {
    active.pause();
    setPhase('help');
    return 'stay';
  };
  useLayoutEffect(() => {
    if (phase === 'starting' && isActive && resume() === 'back') go(() => 'back');
  });
  useLayoutEffect(() => () => active.leave(), [active]);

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
  const page = (isFirst || phase === 'help') && <Page view={instructions()} keys={keys} />;
  return { page, isBegun: phase === 'begun', resume, showHelp };
}
