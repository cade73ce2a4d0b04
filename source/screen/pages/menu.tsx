import { clamp } from 'es-toolkit/math';
import { useMemo, useState } from 'react';
import stringWidth from 'string-width';
import type { Choice, MenuRow, MenuView, Step } from '../../menus/view.ts';
import { toned } from '../../text/blocks.ts';
import { Frame, type Hint, useRoom } from '../components/frame.tsx';
import { Gap, Lines } from '../components/lines.tsx';
import { Logo, useLogoHeight } from '../components/logo.tsx';
import { useScreen } from '../context.ts';
import { choiceStrip, clip, fit, spaces, widthOf } from '../drawing/rows.ts';
import type { Row } from '../drawing/theme.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { shortcutOf } from '../terminal/keys.ts';
import type { TabBar } from './tabs.tsx';

type Cursor = { label: string; row: number; choice?: number };

type MenuProps = { view: MenuView; tabBar?: TabBar; onEscape?(): Step };

/** Up and down choose a row; left and right choose among its choices. */
export function Menu({ view, tabBar, onEscape }: MenuProps) {
  const { go, isActive } = useScreen();
  const room = useRoom();
  const isMain = view.title === '';
  const logoHeight = useLogoHeight();
  // `go` is new after each step, and a step may change the rows.
  const rows = useMemo(() => (isActive ? view.rows() : []), [view, isActive, go]);
  const [cursor, setCursor] = useState<Cursor>({ label: '', row: 0 });
  const [refusal, setRefusal] = useState<string>();

  // Rows come and go, so the cursor stays with its label where it can.
  const byLabel = rows.findIndex(({ label }) => label === cursor.label);
  const hasMoved = rows[cursor.row]?.label !== cursor.label && byLabel >= 0;
  const place = hasMoved ? byLabel : Math.min(cursor.row, rows.length - 1);
  const choices = rows[place]?.choices ?? [];
  const setting = choices.findIndex((choice) => choice.isCurrent);
  const picked =
    setting >= 0 ? setting : Math.min(cursor.choice ?? usualOf(choices), choices.length - 1);

  useKeys((key) => {
    const moveTo = (row: number) => setCursor({ label: rows[row]?.label ?? '', row });
    const run = (step?: () => Step) => setRefusal(step && go(step));
    const pick = (step: number) => {
      const choice = (picked + step + choices.length) % choices.length;
      setCursor({ label: rows[place]?.label ?? '', row: place, choice });
      if (setting >= 0) run(choices[choice]?.run);
    };
    const commands: Record<string, (() => void) | undefined> = {
      up: () => moveTo((place + rows.length - 1) % rows.length),
      down: () => moveTo((place + 1) % rows.length),
      pageup: () => moveTo(Math.max(0, place - 10)),
      pagedown: () => moveTo(Math.min(rows.length - 1, place + 10)),
      home: () => moveTo(0),
      end: () => moveTo(rows.length - 1),
      left: tabBar ? undefined : () => pick(-1),
      right: tabBar ? undefined : () => pick(1),
      enter: () => (setting >= 0 ? pick(1) : run(choices[picked]?.run)),
      escape: isMain ? undefined : () => run(onEscape ?? (() => 'back')),
      q: isMain ? () => run(() => 'quit') : undefined,
    };
    setRefusal(undefined);
    commands[shortcutOf(key)]?.();
  });

  const width = Math.min(room.width, 68);
  const { intro } = view;
  const gap = room.height >= Math.min(16, rows.length + 5) ? 1 : 0;
  const listRoom = room.height - (isMain ? logoHeight : 0) - (intro ? 1 + gap : gap) - 2 - gap;
  const isAiry = rows.length * 2 + 2 <= listRoom;
  const top = clamp(place - Math.floor(listRoom / 2), 0, Math.max(0, rows.length - listRoom));
  const labelWidth =
    Math.min(width - 22, Math.max(0, ...rows.map(({ label }) => stringWidth(label)))) + 2;
  const list = rows
    .slice(top, top + listRoom)
    .flatMap((row, index) => [
      ...(isAiry && index > 0 ? [[]] : []),
      drawRow(row, top + index === place ? picked : undefined, labelWidth, width),
    ]);

  const position = rows.length > listRoom ? `${place + 1} of ${rows.length} · ` : '';
  const about = refusal
    ? toned('bad', `✗ ${refusal}`)
    : toned('muted', position + (choices[picked]?.about ?? ''));
  const sideways =
    choices.length > 1 ? [{ key: '←→', does: setting >= 0 ? 'change' : 'choose' }] : [];
  const hints: Hint[] = [
    { key: '↑↓', does: 'move' },
    ...(tabBar ? [tabBar.hint] : sideways),
    ...(setting >= 0 ? [] : [{ key: 'Enter', does: 'select' }]),
    isMain ? { key: 'Q', does: 'quit' } : { key: 'Esc', does: onEscape ? 'resume' : 'back' },
  ];
  const blockWidth = Math.min(width, Math.max(46, ...list.map(widthOf)));
  return (
    <Frame title={tabBar?.title ?? view.title} bar={tabBar?.bar} hints={hints}>
      {isMain && <Logo />}
      {intro && isMain && <Lines rows={[clip([toned('strong', intro)], room.width)]} />}
      {intro && !isMain && (
        <Lines rows={[clip([spaces(2), toned('strong', intro)], blockWidth)]} width={blockWidth} />
      )}
      <Gap rows={gap} />
      <Lines rows={list} width={blockWidth} />
      <Gap rows={gap} />
      <Lines
        rows={fit([about], blockWidth - 2, 2).map((row) => [spaces(2), ...row])}
        width={blockWidth}
      />
    </Frame>
  );
}

const usualOf = (choices: readonly Choice[]) =>
  Math.max(
    0,
    choices.findIndex((choice) => choice.isCurrent || choice.isUsual),
  );

function drawRow(
  { label, note, choices }: MenuRow,
  picked: number | undefined,
  labelWidth: number,
  width: number,
): Row {
  const isOn = picked !== undefined;
  const name = clip(
    [{ text: label, tone: isOn ? 'accent' : undefined, bold: isOn }],
    labelWidth - 1,
  );
  const setting = choices.findIndex((choice) => choice.isCurrent);
  const labels = choices.map(
    (choice) => (setting < 0 ? '' : choice.isCurrent ? '● ' : '  ') + choice.label,
  );
  const rest = choices[0]?.label
    ? choiceStrip(labels, picked ?? usualOf(choices), width - labelWidth - 2, isOn)
    : [toned('muted', ` ${note ?? ''}`)];
  return clip(
    [toned('accent', isOn ? '› ' : '  '), ...name, spaces(labelWidth - widthOf(name)), ...rest],
    width,
  );
}
