import type { IBufferCell, Terminal } from '@xterm/headless';

const [cellWidth, cellHeight, margin] = [9, 19, 14];
const [background, foreground] = ['#1b1d23', '#d8dadf'];

/** Box-drawing characters become lines, which join up whatever font the reader has. */
const arms: Record<string, string> = {
  '─': 'lr',
  '│': 'ud',
  '╭': 'dr',
  '╮': 'dl',
  '╰': 'ur',
  '╯': 'ul',
  '━': 'LR',
  '┃': 'UD',
  '┏': 'DR',
  '┓': 'DL',
  '┗': 'UR',
  '┛': 'UL',
};

function colourOf(cell: IBufferCell): string {
  if (cell.isFgDefault()) return foreground;
  const index = cell.getFgColor();
  const level = (step: number) =>
    Math.floor(step) % 6 === 0 ? 0 : 55 + 40 * (Math.floor(step) % 6);
  const channels =
    index >= 232
      ? Array(3).fill(8 + 10 * (index - 232))
      : [36, 6, 1].map((size) => level((index - 16) / size));
  return `rgb(${channels.join()})`;
}

function drawCell(cell: IBufferCell, x: number, y: number): string {
  const text = cell.getChars().trim();
  const colour = colourOf(cell);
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
    const isHeavy = shape === shape.toUpperCase();
    return `<path d="M${from}${isHeavy ? 'L' : 'Q'}${middleX} ${middleY} ${to}" stroke="${colour}" stroke-width="${isHeavy ? 2.5 : 1}" fill="none"/>`;
  }
  const block = cell.isInverse()
    ? `<rect x="${x}" y="${y}" width="${cellWidth + 0.5}" height="${cellHeight}" fill="${colour}"/>`
    : '';
  if (text === '') return block;
  const escaped = text.replace('&', '&amp;').replace('<', '&lt;');
  const weight = cell.isBold() ? ' font-weight="bold"' : '';
  return `${block}<text x="${x}" y="${y + 14}" fill="${cell.isInverse() ? background : colour}"${weight}>${escaped}</text>`;
}

export function toSvg({ cols, rows, buffer }: Terminal): string {
  const [width, height] = [cols * cellWidth + 2 * margin, rows * cellHeight + 2 * margin];
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, column) => {
      const cell = buffer.active.getLine(row)?.getCell(column);
      return cell ? drawCell(cell, margin + column * cellWidth, margin + row * cellHeight) : '';
    }).join(''),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${background}"/>`,
    ...lines,
    '</svg>\n',
  ].join('\n');
}
