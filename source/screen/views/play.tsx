import { useLayoutEffect, useMemo, useState } from 'react';
import { type Block, gap, heading, paragraphs, toned } from '../../engine/page.ts';
import { formatClock } from '../../engine/text.ts';
import { describeTarget } from '../../session/challenge.ts';
import { dailyParts } from '../../session/daily-set.ts';
import type { Play } from '../../session/play.ts';
import { controls } from '../../session/views/help.ts';
import { action, type MenuView, type PageView, type Step } from '../../session/views/view.ts';
import { useScreen } from '../context.ts';
import { useRound } from '../hooks/use-round.ts';
import { emptyLine } from '../line-editing.ts';
import { BoardScreen, undoKey } from './board.tsx';
import { Menu } from './menu.tsx';
import { Page } from './page.tsx';
import { ResultScreen } from './result.tsx';

/** One round from its instructions to its result. */
export function PlayScreen({ play }: { play: Play }) {
  const { isActive } = useScreen();
  const round = useRound(play.round);
  const [line, setLine] = useState(emptyLine);
  const [phase, setPhase] = useState<'introduction' | 'starting' | 'begun' | 'help'>(
    play.needsInstructions ? 'introduction' : 'starting',
  );
  const resume = (): Step => {
    play.resume();
    setPhase('begun');
    return 'stay';
  };

  useLayoutEffect(() => {
    if (phase === 'starting' && isActive) resume();
  });
  useLayoutEffect(() => () => play.leave(), [play]);

  const { title, status } = captions(play);
  const instructions = useMemo(
    (): PageView => ({
      kind: 'page',
      title,
      blocks: [
        heading(`How to play ${round.table.title}`),
        gap,
        ...paragraphs(play.instructions),
        gap,
        keysFor(play),
      ],
    }),
    [play, round, title],
  );

  if (play.finished) return <ResultScreen play={play} finished={play.finished} title={title} />;

  if (phase === 'introduction' || phase === 'help') {
    const isFirst = phase === 'introduction';
    const actions = [
      { key: 'Enter', does: isFirst ? 'start' : 'go on', shortcuts: ['enter', '?'], step: resume },
      {
        key: 'Esc',
        does: 'back',
        shortcuts: ['escape'],
        step: isFirst ? (): Step => 'back' : resume,
      },
    ];
    return <Page view={instructions} actions={actions} />;
  }

  const showHelp = (): Step => {
    play.pause();
    setPhase('help');
    return 'stay';
  };
  if (phase === 'begun' && round.paused) {
    return <Menu view={pauseMenu(play, title, resume, showHelp)} onEscape={resume} />;
  }
  return (
    <BoardScreen
      play={play}
      title={title}
      status={status}
      line={line}
      onChange={setLine}
      onHelp={showHelp}
    />
  );
}

function keysFor({ round }: Play): Block {
  const usable = controls.filter(({ command }) => command !== '/undo' || round.table.undo);
  return {
    kind: 'table',
    rows: usable.map(({ key, does }) => [
      toned('accent', key === '-' ? undoKey(round.table) : key),
      does,
    ]),
  };
}

function captions({ round, game, state, player, best, session, setup }: Play) {
  const { series } = setup;
  const level = series?.options.words
    ? `word ${series.place + 1}`
    : game.isTallied && round.table.rules;
  const { daily, target } = state;
  const set = daily ? `Daily ${daily.part + 1}/${dailyParts(session).length} › ` : '';
  const aim = target
    ? `beat ${describeTarget(game, target)}`
    : best && !game.isTallied && `best ${best}`;
  return {
    title: set + round.table.title,
    status: [player.name, level, aim].filter(Boolean).join(' · '),
  };
}

function pauseMenu(play: Play, title: string, resume: () => Step, showHelp: () => Step): MenuView {
  const { secondsLeft } = play.round;
  const leave = (): Step => {
    play.leave();
    return 'home';
  };
  const giveUp = (): Step => {
    play.round.giveUp();
    return 'stay';
  };
  return {
    kind: 'menu',
    title,
    intro: secondsLeft === undefined ? 'Paused' : `Paused, with ${formatClock(secondsLeft)} left`,
    rows: () => [
      action('Resume', 'The letters are hidden until you go on.', resume),
      action('How to play', 'The rules of this game.', showHelp),
      action('Back to the menu', 'The round is kept for later.', leave),
      action(
        play.game.hasWinner ? 'Give up' : 'Finish now',
        'Ends the round and shows its review.',
        giveUp,
      ),
    ],
  };
}
