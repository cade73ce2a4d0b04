import { Chalk, type ChalkInstance } from 'chalk';
import type { Accent } from '../../engine/game.ts';
import type { Span, Tone } from '../../text/blocks.ts';
import { printable } from '../../text/printable.ts';
import type { ColourDepth } from '../terminal/colour-depth.ts';

/** A span as the screen draws it. */
export type Styled = Span & { bold?: boolean; inverse?: boolean };
export type Row = readonly Styled[];
export type Paint = (row: Row) => string;

type Hue = Accent | 'good' | 'bad' | 'warn' | 'muted';

// Bold and inverse are not colours, so they stay under NO_COLOR; this never asks the environment.
const style = new Chalk({ level: 2 });

const of256 = (numbers: Record<Hue, number>) => (hue: Hue) => style.ansi256(numbers[hue]);

const of16 = (accent: ChalkInstance, warn: ChalkInstance) => (hue: Hue) =>
  ({ good: style.green, bad: style.red, warn, muted: style.dim })[hue as string] ?? accent;

const palettes: Record<string, Record<'rich' | 'basic', (hue: Hue) => ChalkInstance>> = {
  // Mid-tones, which keep their contrast against both black and white.
  standard: {
    rich: of256({
      teal: 31,
      violet: 134,
      amber: 166,
      blue: 32,
      good: 29,
      bad: 167,
      warn: 166,
      muted: 244,
    }),
    basic: of16(style.magenta, style.red),
  },
  dark: {
    rich: of256({
      teal: 44,
      violet: 141,
      amber: 214,
      blue: 75,
      good: 78,
      bad: 210,
      warn: 221,
      muted: 246,
    }),
    basic: of16(style.cyan, style.yellow),
  },
  light: {
    rich: of256({
      teal: 24,
      violet: 91,
      amber: 130,
      blue: 25,
      good: 22,
      bad: 124,
      warn: 130,
      muted: 241,
    }),
    basic: of16(style.blue, style.magenta),
  },
};

export function painterFor(theme: string, depth: ColourDepth, accent: Accent): Paint {
  // High contrast is the terminal's own foreground throughout, with nothing dimmed.
  const palette = depth === 'none' ? undefined : palettes[theme]?.[depth];
  const faint = theme === 'contrast' ? style : style.dim;
  const tones: Record<Tone, ChalkInstance> = {
    strong: style.bold,
    accent: palette?.(accent) ?? style,
    good: palette?.('good').bold ?? style.bold,
    bad: palette?.('bad').bold ?? style.bold,
    warn: palette?.('warn') ?? style.bold,
    muted: palette?.('muted') ?? faint,
  };
  return (row) =>
    row
      .map(({ text, tone, bold, inverse }) => {
        const toned = tone ? tones[tone] : style;
        const weighted = bold ? toned.bold : toned;
        return (inverse ? weighted.inverse : weighted)(printable(text));
      })
      .join('');
}
