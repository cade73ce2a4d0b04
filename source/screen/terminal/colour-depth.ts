import type { WriteStream } from 'node:tty';

export type ColourDepth = 'none' | 'basic' | 'rich';

const monochrome = /^vt\d|-m(ono)?$/;
const modern = /alacritty|foot|wezterm|kitty|ghostty|direct|256/;

/** Node knows few terminals by name, and takes the rest to have no colour. Nearly all have. */
export function colourDepth(
  output: Pick<WriteStream, 'getColorDepth'>,
  { CI: _isNoLogFile, NO_COLOR, ...environment }: NodeJS.ProcessEnv,
): ColourDepth {
  const { TERM = '' } = environment;
  if (NO_COLOR || monochrome.test(TERM)) return 'none';
  const bits = output.getColorDepth({
    ...environment,
    TERM: modern.test(TERM) ? 'xterm-256color' : 'xterm',
  });
  return bits >= 8 ? 'rich' : bits >= 4 ? 'basic' : 'none';
}
