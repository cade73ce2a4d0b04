import { type Chart, type Line, layOut, lineText, wrap } from '../engine/layout.ts';
import type { Block } from '../engine/page.ts';

const daysListed = 30;

/** Blocks as lines that need no colour and no wrapping, with charts told in words. */
export function formatBlocks(blocks: readonly Block[]): string {
  const unmarked = blocks.map((block) =>
    block.kind === 'words' ? { ...block, found: undefined } : block,
  );
  return layOut(unmarked, Number.POSITIVE_INFINITY, tellChart)
    .map((line) => lineText(line).trimEnd())
    .join('\n');
}

function tellChart(chart: Chart, width: number): Line[] {
  switch (chart.kind) {
    case 'tiles':
      return [];
    case 'bars':
      return chart.rows.map(({ label, value }) => [{ text: `${label}: ${value}` }]);
    case 'trend':
      return wrap([`Oldest first: ${chart.values.join(', ')}`], width);
    case 'calendar':
      return Object.keys(chart.marks)
        .sort()
        .slice(-daysListed)
        .map((day) => [
          { text: `${day}: ${chart.marks[day] === 'daily' ? 'daily set done' : 'played'}` },
        ]);
  }
}
