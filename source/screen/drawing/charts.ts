import { type DayMark, toned } from '../../text/blocks.ts';
import { addDays, firstOfMonth, monthTitle, weekday } from '../../text/dates.ts';
import type { Chart } from '../../text/layout.ts';
import { beside, centred, spaces } from './rows.ts';
import type { Row, Styled } from './theme.ts';
import { drawTiles, rowWidth, tileSizes } from './tiles.ts';

const trendHeight = 5;
const monthWidth = 28;

export const calendarLegend: Row = [
  toned('good', '✓'),
  toned('muted', ' daily set done   '),
  toned('accent', '·'),
  toned('muted', ' played'),
];

export function drawChart(chart: Chart, width: number): Styled[][] {
  return chartRows(chart, width).map((row) => [...row]);
}

function chartRows(chart: Chart, width: number): Row[] {
  switch (chart.kind) {
    case 'tiles': {
      const { normal, flat, packed } = tileSizes;
      const size =
        [...(width > 56 ? [normal] : []), flat].find(
          (one) => rowWidth(chart.word.length, one) <= width,
        ) ?? packed;
      const look = chart.isLit ? 'right' : 'ready';
      return drawTiles(
        [...chart.word].map((letter) => ({ letter, look })),
        size,
      );
    }
    case 'bars':
      return bars(chart.rows, Math.min(width, 60));
    case 'trend':
      return trend(chart.values, width);
    case 'calendar': {
      const count = Math.min(3, Math.floor((width + 3) / (monthWidth + 3)));
      const months = Array.from({ length: count }, (_, index) =>
        drawMonth(firstOfMonth(chart.today, index + 1 - count), chart.today, chart.marks),
      );
      return [...beside(months, 3), calendarLegend];
    }
  }
}

function bars(rows: { label: string; value: number }[], width: number): Row[] {
  const labelWidth = Math.max(...rows.map(({ label }) => label.length)) + 2;
  const most = Math.max(1, ...rows.map(({ value }) => value));
  const room = width - labelWidth - String(most).length - 1;
  return rows.map(({ label, value }) => [
    { text: label.padEnd(labelWidth) },
    toned('accent', '■'.repeat(Math.ceil((room * value) / most))),
    { text: `${value > 0 ? ' ' : ''}${value}` },
  ]);
}

function trend(all: number[], width: number): Row[] {
  const most = Math.max(1, ...all);
  const labelWidth = String(most).length;
  const values = all.slice(-Math.floor((width - labelWidth - 2) / 2));
  const columns = Array.from({ length: trendHeight }, (_, row): Row => {
    const eighthsBelow = (trendHeight - 1 - row) * 8;
    const cell = (value: number) => {
      const eighths = Math.round((value / most) * trendHeight * 8) - eighthsBelow;
      return ' ▁▂▃▄▅▆▇█'.charAt(Math.max(0, Math.min(8, eighths)));
    };
    const label = (row === 0 ? String(most) : '').padStart(labelWidth);
    return [toned('muted', `${label} │`), toned('accent', values.map(cell).join(' '))];
  });
  const axis = `${'0'.padStart(labelWidth)} └${'─'.repeat(values.length * 2 - 1)}`;
  return [...columns, [toned('muted', axis)]];
}

/** Always six weeks tall, so that turning the month moves nothing. */
export function drawMonth(
  first: string,
  today: string,
  marks: Readonly<Record<string, DayMark>>,
  selected?: string,
): Row[] {
  const cell = (day: string): Styled => {
    if (day.slice(0, 7) !== first.slice(0, 7)) return spaces(4);
    const mark = marks[day];
    const sign = mark === 'daily' ? '✓' : mark ? '·' : ' ';
    return {
      text: `${String(Number(day.slice(8))).padStart(3)}${sign}`,
      tone: mark === 'daily' ? 'good' : mark ? 'accent' : day > today ? 'muted' : undefined,
      bold: day === today,
      inverse: day === selected,
    };
  };
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => cell(addDays(first, week * 7 + day - weekday(first)))),
  );
  return [
    [toned('strong', centred(monthTitle(first), monthWidth))],
    [toned('muted', ' Mo  Tu  We  Th  Fr  Sa  Su ')],
    ...weeks,
  ];
}
