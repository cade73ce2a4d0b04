import { type Block, sectionsOf, text, toned, toSpan } from '../../text/blocks.ts';
import { layOut } from '../../text/layout.ts';
import { drawChart } from './charts.ts';
import type { Room } from './room.ts';
import { beside, centredRows, panel, panelMargin, type Row, widthOf } from './rows.ts';

/** More words than this would only be slow to draw. The page of missed words can search them all. */
const mostWordsDrawn = 2000;

function shortened(block: Block): Block[] {
  if (block.kind !== 'words' || block.words.length <= mostWordsDrawn) return [block];
  const more = text(toned('muted', `And ${block.words.length - mostWordsDrawn} more.`));
  return [{ ...block, words: block.words.slice(0, mostWordsDrawn) }, more];
}

export function drawBlocks(blocks: readonly Block[], width: number, room: Room): Row[] {
  return layOut(blocks.flatMap(shortened), width, (chart) => drawChart(chart, width, room));
}

/** One column of blocks; or, in a large window, a panel for each heading, two abreast. */
export function drawPage(blocks: readonly Block[], width: number, room: Room): Row[] {
  const draw = (some: readonly Block[], across: number) => drawBlocks(some, across, room);
  const [lead, ...sections] = sectionsOf(blocks);
  // What comes before the first heading sits under the banner, and is centred as that is.
  const heads = (lead?.blocks ?? []).flatMap((block) => centredRows(draw([block], width), width));
  const withHeads = (rest: Row[]) =>
    heads.length > 0 && rest.length > 0 ? [...heads, [], ...rest] : [...heads, ...rest];
  if (room.size !== 'large')
    return withHeads(centredRows(draw(blocks.slice(lead?.blocks.length), width), width));
  const half = Math.floor((width - 1) / 2);
  const isBlockWide = (block: Block) => {
    if (block.kind === 'words') return block.words.length > 100;
    // A code that is cut in two cannot be copied.
    if (block.kind === 'text') return block.phrases.some((one) => /\w{31}/.test(toSpan(one).text));
    if (block.kind !== 'table') return block.kind === 'trend';
    const wraps = () => draw([block], half - panelMargin).length > block.rows.length + 1;
    return block.rows.length > room.height || Boolean(block.isGrid && wraps());
  };
  const isWide = (section: (typeof sections)[number]) => section.blocks.some(isBlockWide);
  const bands: (typeof sections)[] = [];
  for (const section of sections) {
    const band = bands.at(-1);
    if (band?.length === 1 && !band.some(isWide) && !isWide(section)) band.push(section);
    else bands.push([section]);
  }
  const panels = bands.flatMap((band) => {
    const widths = band.length === 1 ? [width] : [half, width - 1 - half];
    const air = room.height >= 40 ? [[]] : [];
    const bodies = band.map((section, index) => [
      ...air,
      ...draw(section.blocks, (widths[index] ?? 0) - panelMargin),
      ...air,
    ]);
    // The only panel of a page is no wider than it needs to be.
    if (sections.length === 1)
      widths[0] = Math.max(half, ...bodies.flat().map((row) => widthOf(row) + panelMargin));
    const height = Math.max(...bodies.map((rows) => rows.length)) + 2;
    const boxes = band.map(({ title = '' }, index) =>
      panel(title, bodies[index] ?? [], widths[index] ?? 0, height),
    );
    return beside(boxes, 1);
  });
  return withHeads(sections.length === 1 ? centredRows(panels, width) : panels);
}
