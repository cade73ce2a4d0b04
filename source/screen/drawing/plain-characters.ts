const standIns = Object.entries({
  '+': '✓╭╮╰╯┏┓┗┛╔╗╚╝┌┐└┘',
  '-': '─',
  '=': '━═',
  '|': '│┃║',
  '#': '▄▅▆▇█▀',
  _: '▁▂▃',
  '*': '●•◆',
  o: '○',
  '.': '·…',
  '>': '›►→',
  '<': '‹←',
  '^': '↑▲',
  v: '↓▼',
  x: '✗',
}).flatMap(([plain, all]) => [...all].map((character) => [character, plain] as const));
const plainOf = new Map(standIns);

/** Text whose lines, blocks and marks are ASCII, each as wide as it was meant to be. Letters stay as they are. */
export const inPlainCharacters = (text: string) =>
  text.replace(
    /[·\u2010-\u27ff]/g,
    (character) => plainOf.get(character) ?? character.normalize('NFKC'),
  );

/** The Linux console lacks half blocks, and these variables say that lines and blocks are drawn double width. */
export const needsPlainCharacters = ({
  TERM,
  VTE_CJK_WIDTH,
  RUNEWIDTH_EASTASIAN,
}: NodeJS.ProcessEnv) =>
  TERM === 'linux' || /^(1|wide)$/.test(VTE_CJK_WIDTH ?? '') || RUNEWIDTH_EASTASIAN === '1';
