import { Box, Text } from 'ink';
import { memo, useCallback, useLayoutEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { InputError } from '../engine/input-error.ts';
import type { Session } from '../session/session.ts';
import { chosenValue, themeSetting } from '../session/settings.ts';
import { mainMenu } from '../session/views/main-menu.ts';
import { afterStep, type Step, type View } from '../session/views/view.ts';
import { type Screen, ScreenContext } from './context.ts';
import type { Keyboard } from './terminal/keyboard.ts';
import type { ColourDepth, Size } from './terminal/terminal.ts';
import { painterFor } from './theme.ts';
import { Calendar } from './views/calendar.tsx';
import { Menu } from './views/menu.tsx';
import { Page } from './views/page.tsx';
import { PlayScreen } from './views/play.tsx';
import { Question } from './views/question.tsx';
import { Tabs } from './views/tabs.tsx';

const smallest: Size = { columns: 50, rows: 16 };

export type AppProps = Size & {
  session: Session;
  first: View;
  keyboard: Keyboard;
  colours: ColourDepth;
  copy(text: string): void;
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
      try {
        const step = run();
        const next = afterStep(open, step, () => mainMenu(session));
        if (step === 'quit') onQuit();
        else setPlace({ open: next.length > 0 ? next : [mainMenu(session)], noticesSeen });
        return undefined;
      } catch (error) {
        if (error instanceof InputError) return error.message;
        throw error;
      }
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

function Layer({
  view,
  session,
  keyboard,
  colours,
  copy,
  isActive,
  notice,
  go,
  ...size
}: LayerProps) {
  const theme = chosenValue(session.player, themeSetting);
  const accent = view.kind === 'play' ? view.play.game.accent : view.kind === 'page' && view.accent;
  const paint = useMemo(
    () => painterFor(theme, colours, accent || 'blue'),
    [theme, colours, accent],
  );
  const columns = Math.max(size.columns, smallest.columns);
  const rows = Math.max(size.rows, smallest.rows);
  const screen = useMemo(
    () => ({ session, keyboard, paint, columns, rows, isActive, notice, go, copy }),
    [session, keyboard, paint, columns, rows, isActive, notice, go, copy],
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
      return <Page view={view} />;
    case 'question':
      return <Question view={view} />;
    case 'calendar':
      return <Calendar view={view} />;
    case 'play':
      return <PlayScreen play={view.play} />;
  }
}

const keys = new WeakMap<View, number>();
let viewsKeyed = 0;

function keyOf(view: View): number {
  const key = keys.get(view) ?? viewsKeyed++;
  keys.set(view, key);
  return key;
}
