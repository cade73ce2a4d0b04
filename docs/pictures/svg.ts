import type { IBufferCell, Terminal } from '@xterm/headless';
import { range } from 'es-toolkit/math';

const [cellWidth, cellHeight, margin] = [9, 18, 14];
const [background, foreground] = ['#1b1d23', '#d8dadf'];

/** Box-drawing characters become lines, which join up whatever font the reader has. */
// biome-ignore format: a table
const arms: Record<string, string> = {
  '─': 'lr', '│': 'ud', '╭': 'dr', '╮': 'dl', '╰': 'ur', '╯': 'ul', '━': 'LR', '┃': 'UD',
};

/** Blocks become rectangles, for the same reason: their top and bottom, in eighths of a cell. */
const blocks: Record<string, [number, number]> = {
  '▀': [0, 4],
  ...Object.fromEntries([...'▁▂▃▄▅▆▇█'].map((block, index) => [block, [7 - index, 8]])),
};

/** A colour of the 256: a cube of six steps a side, and then greys. */
function rgb(index: number): string {
  const level = (step: number) => (step === 0 ? 0 : 55 + 40 * step);
  const channels = [36, 6, 1].map((size) =>
    index >= 232 ? 8 + 10 * (index - 232) : level(Math.floor((index - 16) / size) % 6),
  );
  return `rgb(${channels.join()})`;
}

function coloursOf(cell: IBufferCell): string[] {
  const colours = [
    cell.isFgDefault() ? foreground : rgb(cell.getFgColor()),
    cell.isBgDefault() ? background : rgb(cell.getBgColor()),
  ];
  return cell.isInverse() ? colours.reverse() : colours;
}

/** The outlines to draw in each style. One path for each keeps seams from showing between cells. */
type Paths = Map<string, string>;

function drawCell(cell: IBufferCell, x: number, y: number, paths: Paths): string {
  const text = cell.getChars().trim();
  const [ink, paper] = coloursOf(cell);
  const trace = (style: string, outline: string) =>
    paths.set(style, (paths.get(style) ?? '') + outline);
  const fill = (colour = '', top = 0, bottom = 8) => {
    const [from, to] = [top, bottom].map((eighths) => y + (eighths * cellHeight) / 8);
    if (colour !== background && top < bottom)
      trace(`fill="${colour}"`, `M${x} ${from}h${cellWidth}V${to}H${x}z`);
  };
  const [top = 0, bottom = 0] = blocks[text] ?? [];
  fill(paper, 0, top);
  fill(ink, top, bottom);
  fill(paper, bottom);
  const [middleX, middleY] = [x + cellWidth / 2, y + cellHeight / 2];
  const shape = arms[text];
  if (shape) {
    const ends: Record<string, string> = {
      l: `${x} ${middleY}`,
      r: `${x + cellWidth} ${middleY}`,
      u: `${middleX} ${y}`,
      d: `${middleX} ${y + cellHeight}`,
    };
    const [from, to] = [...shape.toLowerCase()].map((arm) => ends[arm]);
    const width = shape === shape.toUpperCase() ? 2.5 : 1;
    trace(
      `stroke="${ink}" stroke-width="${width}" fill="none"`,
      `M${from}Q${middleX} ${middleY} ${to}`,
    );
  }
  if (cell.isUnderline()) trace(`stroke="${ink}"`, `M${x} ${y + cellHeight - 1}h${cellWidth}`);
  if (text === '' || shape || text in blocks) return '';
  const escaped = text.replace('&', '&amp;').replace('<', '&lt;');
  const weight = cell.isBold() ? ' font-weight="bold"' : '';
  return `<text x="${x}" y="${y + 14}" fill="${ink}"${weight}>${escaped}</text>`;
}

export function toSvg({ cols, rows, buffer }: Terminal): string {
  const [width, height] = [cols * cellWidth + 2 * margin, rows * cellHeight + 2 * margin];
  const paths: Paths = new Map();
  const lines = range(rows).map((row) =>
    range(cols)
      .map((column) => {
        const cell = buffer.active.getLine(row)?.getCell(column);
        return (
          cell && drawCell(cell, margin + column * cellWidth, margin + row * cellHeight, paths)
        );
      })
      .join(''),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${background}"/>`,
    ...[...paths].map(([style, outline]) => `<path ${style} d="${outline}"/>`),
    ...lines,
    '</svg>\n',
  ].join('\n');
}

/** Pictures of one size, shown in turn for `frameTime` milliseconds each, round and round. */
export function toFilm(frames: readonly string[], frameTime: number): string {
  const [opening] = frames[0]?.split('\n') ?? [];
  const style = `g{visibility:hidden;animation:show ${frames.length * frameTime}ms step-end infinite}@keyframes show{0%{visibility:visible}${100 / frames.length}%{visibility:hidden}}`;
  const insides = frames.map((frame) => frame.split('\n').slice(1, -2).join(''));
  const shown = insides.map(
    (inside, index) => `<g style="animation-delay:${index * frameTime}ms">${inside}</g>`,
  );
  // The last stands behind them all, for a reader whose viewer does not animate.
  return [opening, `<style>${style}</style>`, insides.at(-1), ...shown, '</svg>\n'].join('\n');
}
