import { useCallback } from 'react';
import { captionsOf, sideNotes } from '../../menus/captions.ts';
import { instructionsPage } from '../../menus/help.ts';
import { resultView } from '../../menus/round-end.ts';
import type { RoundView } from '../../menus/view.ts';
import { Countdown } from '../components/countdown.tsx';
import { usePhases } from '../hooks/use-phases.tsx';
import { useRehearsal } from '../hooks/use-rehearsal.tsx';
import { useRound } from '../hooks/use-round.ts';
import { BoardPage } from './board.tsx';

/** One round, from its instructions to its end. */
export function RoundPage({ view: { active, after } }: { view: RoundView }) {
  const controls = useRound(active.round, after);
  const { page, isBegun, showHelp } = usePhases(active, instructionsPage, resultView);
  useRehearsal(active, isBegun);
  const notes = useCallback(() => sideNotes(active), [active]);

  if (active.finished) return null;
  if (page) return page;
  const bar = <Countdown round={active.round} />;
  const captions = captionsOf(active);
  return <BoardPage {...{ active, controls, notes, captions, bar }} onHelp={showHelp} />;
}
