import { useMemo, useState } from 'react';
import type { PageView, Step } from '../../menus/view.ts';
import { markWord } from '../../session/mark-word.ts';
import { type Phrase, toned } from '../../text/blocks.ts';
import { layOut } from '../../text/layout.ts';
import { Frame, type Hint, useRoom } from '../components/frame.tsx';
import { Gap, Lines } from '../components/lines.tsx';
import { useScreen } from '../context.ts';
import { drawChart } from '../drawing/charts.ts';
import { clip, fit, spaces, widthOf } from '../drawing/rows.ts';
import type { Row } from '../drawing/theme.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { usePageCursor } from '../hooks/use-page-cursor.ts';
import { type Key, shortcutOf } from '../terminal/keys.ts';
import type { TabBar } from './tabs.tsx';

/** One with a `key` is listed in the footer. */
export type PageAction = { key?: string; does?: string; shortcuts: string[]; step(): Step };

type PageProps = {
  view: PageView;
  actions?: readonly PageAction[];
  /** A question that stays in sight below the page. */
  prompt?: string;
  /** While locked, the footer offers only the arrows. */
  isLocked?: boolean;
  ignores?(key: Key): boolean;
  tabBar?: TabBar;
};

/** About that of a row of tabs, so that the page sits under them. */
const tabWidth = 66;

const goBack: PageAction[] = [
  { key: 'Esc', does: 'back', shortcuts: ['escape', 'enter', 'q'], step: () => 'back' },
];

/** Blocks to read and scroll. The arrows move over its words, showing what each means. */
export function Page({ view, actions = goBack, prompt, isLocked, ignores, tabBar }: PageProps) {
  const { session, go, copy } = useScreen();
  const room = useRoom();
  const [message, setMessage] = useState<string>();
  const widest = tabBar ? Math.min(room.width, tabWidth) : room.width;
  const textWidth = widest - 2;
  const lines = useMemo(() => layOut(view.blocks, textWidth, drawChart), [view, textWidth]);
  const hasWords = useMemo(() => lines.some((line) => line.some((span) => span.word)), [lines]);

  // A short page is centred on its own width, not left against the edge of a wide one.
  const isShort = lines.length < room.height && !tabBar;
  const width = isShort ? Math.min(room.width, Math.max(58, ...lines.map(widthOf)) + 2) : widest;
  const gap = room.height >= 18 ? 1 : 0;
  const panelHeight = hasWords || view.share ? 3 : 0;
  const tallest = room.height - gap - panelHeight - (prompt ? 1 : 0);
  const height = tabBar ? tallest : Math.min(tallest, lines.length);
  const { top, selected, move } = usePageCursor(lines, height);

  useKeys((key) => {
    if (ignores?.(key)) return;
    const shortcut = shortcutOf(key);
    const isSideways = shortcut === 'left' || shortcut === 'right';
    setMessage(undefined);
    if (!(tabBar && isSideways)) move(shortcut);
    const action = actions.find(({ shortcuts }) => shortcuts.includes(shortcut));
    if (action) setMessage(go(action.step));
    if (shortcut === 'm' && selected) setMessage(markWord(session, selected.word));
    if (shortcut === 'c' && view.share) {
      copy(view.share);
      setMessage('Copied, to send to a friend. It is also printed when you leave.');
    }
  });

  const scrolls = lines.length > height;
  const thumb = Math.round((top / Math.max(1, lines.length - height)) * (height - 1));
  const rows = Array.from({ length: height }, (_, index): Row => {
    const spans = (lines[top + index] ?? []).map((span) =>
      span === selected?.span ? { ...span, inverse: true } : span,
    );
    const row = clip(spans, width - 1);
    if (!scrolls) return row;
    return [
      ...row,
      spaces(width - 1 - widthOf(row)),
      index === thumb ? toned('accent', '█') : toned('muted', '│'),
    ];
  });

  const meaning = (word: string): Phrase[] => [
    toned('accent', word),
    `: ${session.lexicon.meaning(word) ?? 'no definition.'}`,
  ];
  const invitation = hasWords ? [toned('muted', 'The arrow keys show what each word means.')] : [];
  const panel = message
    ? [toned('accent', message)]
    : selected
      ? meaning(selected.word)
      : invitation;
  const listed = actions.flatMap(({ key, does = '' }) => (key ? [{ key, does }] : []));
  const hints: Hint[] = [
    ...(tabBar ? [tabBar.hint] : []),
    ...(hasWords || scrolls
      ? [{ key: '↑↓', does: hasWords ? 'words' : 'scroll', spare: !isLocked }]
      : []),
    ...(selected && !isLocked ? [{ key: 'M', does: 'mark', spare: true }] : []),
    ...(view.share && !isLocked ? [{ key: 'C', does: 'copy result', spare: true }] : []),
    ...(isLocked ? [] : listed),
  ];
  return (
    <Frame title={tabBar?.title ?? view.title} bar={tabBar?.bar} hints={hints}>
      <Gap rows={gap} />
      <Lines rows={rows} width={width} />
      {panelHeight > 0 && (
        <Lines
          rows={[scrolls ? [toned('muted', '─'.repeat(width))] : [], ...fit(panel, width, 2)]}
          width={width}
        />
      )}
      {prompt && <Lines rows={fit([toned('strong', prompt)], width, 1)} width={width} />}
    </Frame>
  );
}
