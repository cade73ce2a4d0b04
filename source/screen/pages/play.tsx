import { useLayoutEffect, useMemo, useReducer, useState, useSyncExternalStore } from 'react';
import type { Accent } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import type { ActiveMatch } from '../../session/active-match.ts';
import { type InPlay, isPaused } from '../../session/in-play.ts';
import { shorten } from '../../text/format.ts';
import { unlessRefused } from '../../text/input-error.ts';
import { instructionsPage, matchInstructions } from '../../views/home/help.ts';
import { captionsOf } from '../../views/play/captions.ts';
import { pauseMenu } from '../../views/play/pause.ts';
import { resultView } from '../../views/play/round-end.ts';
import { matchResult } from '../../views/together/match-result.ts';
import type { PageView, RoundView, Step, View } from '../../views/view.ts';
import { ScreenContext, useKeys, useScreen } from '../context.ts';
import { useRound } from '../hooks/use-round.ts';
import { BoardPage } from './board.tsx';
import { Menu } from './menu.tsx';
import { Page } from './page.tsx';

/** One round, from its instructions to its end. */
export function RoundPage({ view: { active, after } }: { view: RoundView }) {
  const controls = useRound(active.round, after);
  const { page, hasBoard, showHelp } = usePhases(active, instructionsPage, resultView);
  if (!hasBoard) return page;
  return (
    <BoardPage active={active} controls={controls} {...captionsOf(active)} onHelp={showHelp} />
  );
}

const seatAccents: Accent[] = ['teal', 'amber', 'violet', 'blue'];

/** A match, from its instructions to its end. The whole screen takes the colour of the seat in play. */
export function MatchPage({ active }: { active: ActiveMatch }) {
  const screen = useScreen();
  const { match } = active;
  const { page, hasBoard, isBegun, showHelp } = usePhases(active, matchInstructions, matchResult);
  useMatch(match, isBegun && screen.isActive);
  const theme = screen.theme.withAccent(seatAccents[match.position.turn ?? 0] ?? 'blue');
  const inColour = useMemo(() => ({ ...screen, theme }), [screen, theme]);

  if (!hasBoard) return page;
  return (
    <ScreenContext value={inColour}>
      <Turn key={match.state.moves.length} active={active} onHelp={showHelp} />
    </ScreenContext>
  );
}

function Turn({ active, onHelp }: { active: ActiveMatch; onHelp(): void }) {
  const { match } = active;
  const controls = useRound(match.round);
  const { name, computer, puzzles } = match.seat;
  const place = match.position.hands[match.position.turn ?? 0]?.done.length ?? 0;
  const title = `${shorten(name, 20)}${computer ? ' is thinking' : "'s turn"}`;
  const status = puzzles.length > 1 ? `word ${place + 1} of ${puzzles.length}` : active.title;
  return <BoardPage {...{ active, controls, title, status, onHelp }} />;
}

type Phase = 'introduction' | 'starting' | 'begun' | 'help';

/** What comes around the board: instructions first, a pause or help, and the result at the end. */
function usePhases<Active extends InPlay>(
  active: Active,
  instructions: (active: Active) => PageView,
  result: (active: Active, finished: NonNullable<Active['finished']>) => View,
) {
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
    const { finished } = active;
    if (finished) go(() => result(active, finished));
    else if (phase === 'starting' && isActive && resume() === 'back') go(() => 'back');
  });
  useLayoutEffect(() => () => active.leave(), [active]);

  const isFirst = phase === 'introduction';
  const close = isFirst ? (): Step => 'back' : resume;
  const keys = [
    { key: 'Enter', does: isFirst ? 'start' : 'go on', shortcuts: ['enter', '?'], run: resume },
    { key: 'Esc', does: 'back', shortcuts: ['escape'], run: close },
  ];
  const isBegun = phase === 'begun';
  const page =
    isBegun && isPaused(active) ? (
      <Menu view={pauseMenu(active, resume, showHelp)} onEscape={resume} />
    ) : (
      (isFirst || phase === 'help') && <Page view={instructions(active)} keys={keys} />
    );
  // A board that was drawn before its round began would be drawn twice.
  const hasBoard = isBegun && !page && !active.finished;
  return { page: !active.finished && page, hasBoard, isBegun, showHelp };
}

/** Long enough to see the board change, and to read the last move before the computer answers it. */
const computerWait = 900;

/** Renders on every move of a match, and lets each turn begin once it `isOn` and the keys are quiet. */
function useMatch(match: Match, isOn: boolean): void {
  const version = useSyncExternalStore(match.subscribe, () => match.version);
  const { clock } = match.setup;
  const [strays, countStray] = useReducer((count: number) => count + 1, 0);
  const isWaiting = isOn && match.isWaiting && !match.paused;
  const { computer } = match.seat;
  const last = match.state.moves.at(-1);
  useKeys(() => isWaiting && !computer && countStray());
  useLayoutEffect(() => {
    if (!isWaiting) return undefined;
    if (!computer && !last) return void match.proceed();
    return clock.after(computer ? computerWait : match.handover, () => match.proceed());
  }, [match, clock, isWaiting, computer, last, strays, version]);
}
