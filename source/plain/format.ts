import type { Block } from '../text/blocks.ts';
import { type Chart, type Phrase, text, toSpan } from '../text/blocks.ts';
import { capitalise, formatClock, plural } from '../text/format.ts';
import { type Line, layOut, lineText, wrap } from '../text/layout.ts';

const daysListed = 7;

/** Blocks as lines that need no colour and no wrapping, with charts told in words. */
export function formatBlocks(blocks: readonly Block[]): string {
  return layOut(blocks.flatMap(forListener), Number.POSITIVE_INFINITY, tellChart)
    .map((line) => spokenText(line).trimEnd())
    .join('\n');
}

export function spokenText(phrases: readonly Phrase[]): string {
  return lineText(phrases.map(toSpan).filter((span) => !span.isDecoration));
}

/** A screen reader would speak every tick, and the words found are listed on their own. */
function forListener(block: Block): Block[] {
  if (block.kind === 'words') return [{ kind: 'words', words: block.words }];
  if (block.kind !== 'table' || !block.isGrid) return [block];
  return block.rows.map((row) => {
    const [name, ...cells] = row.map((cell) => toSpan(cell).text);
    const told = cells.map((cell, column) => {
      // A total stands under the points, and takes the heading of the empty cell before it.
      const title =
        block.header?.[column + 1] || (cells[column - 1] === '' && block.header?.[column]);
      if (['', '-'].includes(cell)) return '';
      // A number with no heading of its own is the points of the word before it.
      return title
        ? `, ${title} ${cell.trim()}`
        : /^ *\d+$/.test(cell)
          ? ` for ${cell.trim()}`
          : `, ${cell}`;
    });
    return text(`${name}: ${told.join('').slice(2) || 'none'}.`);
  });
}

function tellChart(chart: Chart, width: number): Line[] {
  switch (chart.kind) {
    case 'tiles':
      return [];
    case 'figures':
      return [
        [
          {
            text: `${chart.figures.map(({ value, label }) => `${capitalise(label)}: ${value}`).join('. ')}.`,
          },
        ],
      ];
    case 'timeline':
      return chart.stalls.map(({ letter, from, to }) => [
        {
          text: `At ${formatClock(from)} you waited ${plural(to - from, 'second')} on ${letter.toUpperCase()}.`,
        },
      ]);
    case 'bars':
      return chart.rows.map(({ label, value }) => [{ text: `${label}: ${value}` }]);
    case 'trend':
      return wrap([`Oldest first: ${chart.values.join(', ')}`], width);
    case 'calendar':
      return Object.keys(chart.marks)
        .sort()
        .slice(-daysListed)
        .map((day) => [
          { text: `${day}: ${chart.marks[day]?.isDailyDone ? 'daily set done' : 'played'}` },
        ]);
  }
}
