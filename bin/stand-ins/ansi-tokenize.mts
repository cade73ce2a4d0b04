import * as real from '@alcalzone/ansi-tokenize';

// Ink parses every line of every frame afresh, and compares styles cell by cell. These do the
// same through the real library, but once for each line and once for each run of one style.

const linesRemembered = 400;
const tokensOfLine = new Map<string, real.Token[]>();
const cellsOfTokens = new WeakMap<real.Token[], real.StyledChar[]>();

export function tokenize(line: string): real.Token[] {
  if (tokensOfLine.size >= linesRemembered) tokensOfLine.clear();
  const tokens = tokensOfLine.get(line) ?? real.tokenize(line);
  tokensOfLine.set(line, tokens);
  return tokens;
}

export function styledCharsFromTokens(tokens: real.Token[]): real.StyledChar[] {
  const cells = cellsOfTokens.get(tokens) ?? real.styledCharsFromTokens(tokens);
  cellsOfTokens.set(tokens, cells);
  return cells;
}

export function styledCharsToString(cells: real.StyledChar[]): string {
  const runs: real.StyledChar[] = [];
  let run: real.StyledChar | undefined;
  for (const cell of cells) {
    if (run && haveSameStyles(run, cell)) run.value += cell.value;
    else {
      run = { ...cell };
      runs.push(run);
    }
  }
  return real.styledCharsToString(runs);
}

function haveSameStyles({ styles }: real.StyledChar, other: real.StyledChar): boolean {
  if (styles.length !== other.styles.length) return false;
  return (
    styles.length === 0 || styles.every((style, index) => style.code === other.styles[index]?.code)
  );
}
