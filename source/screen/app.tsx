import { Box, Text } from 'ink';
import { memo, useCallback, useLayoutEffect, useMemo, useState, useSyncExternalStore } from 'react';
import type { Session } from '../session/session.ts';
import { charactersSetting, chosenValue, themeSetting } from '../session/settings.ts';
import { unlessRefused } from '../text/input-error.ts';
import { takeStep } from '../views/navigation.ts';
import { home, type Step, type View } from '../views/view.ts';
import { type Screen, ScreenContext } from './context.ts';
import { themeFor } from './drawing/theme.ts';
import { Calendar } from './pages/calendar.tsx';
import { Menu } from './pages/menu.tsx';
import { Page } from './pages/page.tsx';
import { MatchPage, RoundPage } from './pages/play.tsx';
import { Question } from './pages/question.tsx';
import { ResultPage } from './pages/result.tsx';
import { Tabs } from './pages/tabs.tsx';
import { WordsPage } from './pages/words.tsx';
import type { ColourDepth } from './terminal/colour-depth.ts';
import type { Keyboard } from './terminal/keyboard.ts';
import type { Size } from './terminal/terminal.ts';

const smallest: Size = { columns: 50, rows: 16 };

type AppProps = Size & {
  session: Session;
  first: View;
  keyboard: Keyboard;
  colours: ColourDepth;
  needsPlain?: boolean;
  copy: Screen['copy'];
  onQuit(): void;
};

export const App = memo(function App(props: AppProps) {
  const { session, first, columns, rows, onQuit } = props;
  const { notices } = session;
  const [{ open, noticesSeen }, setPlace] = useState({ open: [first], noticesSeen: 0 });
  const isCramped = columns < smallest.columns || rows < smallest.rows;

  // Reading a file can raise a notice in the middle of a render.
  const subscribe = useCallback(
    (changed: () => void) => notices.subscribe(() => queueMicrotask(changed)),
    [notices],
  );
  const notice = useSyncExternalStore(subscribe, () => notices.all)
    .slice(noticesSeen)
    .join(' ');

  const go = useCallback(
    (run: () => Step) => {
      const noticesSeen = notices.all.length;
      let refusal: string | undefined;
      const step = unlessRefused(run, (reason) => {
        refusal = reason;
      });
      if (step === 'quit') onQuit();
      else if (step) {
        const isLeavingLast = step === 'back' && open.length === 1;
        const next = takeStep(session, open, isLeavingLast ? home() : step);
        // What a round's end has to report is still news on its result.
        setPlace((place) =>
          next.at(-1)?.kind === 'result' ? { ...place, open: next } : { open: next, noticesSeen },
        );
      }
      return refusal;
    },
    [open, session, notices, onQuit],
  );

  useLayoutEffect(() => {
    if (isCramped) session.current?.pause();
  }, [isCramped, session]);

  return (
    <>
      {open.map((view, depth) => (
        <Layer
          {...props}
          key={keyOf(view)}
          view={view}
          isActive={!isCramped && depth === open.length - 1}
          notice={notice}
          go={go}
        />
      ))}
      {isCramped && (
        <Box width={columns} height={rows} justifyContent="center" alignItems="center">
          <Text>
            Paused. wordtui needs more room: {smallest.columns}x{smallest.rows}, not {columns}x
            {rows}.
          </Text>
        </Box>
      )}
    </>
  );
});

type LayerProps = AppProps & Pick<Screen, 'isActive' | 'notice' | 'go'> & { view: View };

function Layer(props: LayerProps) {
  const { view, session, keyboard, colours, needsPlain, copy, isActive, notice, go } = props;
  const themeName = chosenValue(session.player, themeSetting);
  const accent = 'active' in view ? view.active.game.accent : view.kind === 'page' && view.accent;
  const characters = chosenValue(session.player, charactersSetting);
  const isPlain = characters === 'auto' ? needsPlain : characters === 'plain';
  const theme = themeFor(themeName, colours, accent || 'blue', isPlain);
  const columns = Math.max(props.columns, smallest.columns);
  const rows = Math.max(props.rows, smallest.rows);
  const screen = useMemo(
    () => ({ session, keyboard, theme, columns, rows, isActive, notice, go, copy }),
    [session, keyboard, theme, columns, rows, isActive, notice, go, copy],
  );
  return <ScreenContext value={screen}>{componentFor(view)}</ScreenContext>;
}

function componentFor(view: View) {
  switch (view.kind) {
    case 'menu':
      return <Menu view={view} />;
    case 'tabs':
      return <Tabs view={view} />;
    case 'page':
      // The loser of a match may still be typing.
      return <Page view={view} strays={view.endsPlay && 'typing'} isCelebrated={view.endsPlay} />;
    case 'question':
      return <Question view={view} />;
    case 'calendar':
      return <Calendar view={view} />;
    case 'words':
      return <WordsPage view={view} />;
    case 'match':
      return <MatchPage active={view.active} />;
    case 'round':
      return <RoundPage view={view} />;
    case 'result':
      return <ResultPage view={view} />;
  }
}

const keys = new WeakMap<View, number>();
let viewsKeyed = 0;

function keyOf(view: View): number {
  const key = keys.get(view) ?? viewsKeyed++;
  keys.set(view, key);
  return key;
}
