import { Chalk, type ChalkInstance } from 'chalk';
import { memoize } from 'es-toolkit/function';
import type { Accent } from '../../engine/game.ts';
import type { Tone } from '../../text/blocks.ts';
import { capitalise } from '../../text/format.ts';
import { printable } from '../../text/printable.ts';
import type { ColourDepth } from '../terminal/colour-depth.ts';
import { basicText, materials, richText } from './palettes.ts';
import { inPlainCharacters } from './plain-characters.ts';
import type { Row, Styled } from './rows.ts';

export type Theme = {
  paint(row: Row): string;
  /** Without colour, what would be solid is drawn in outline. */
  hasColour: boolean;
  /** Whether it keeps to ASCII, and so has no block letters. */
  isPlain: boolean;
  withAccent(accent: Accent): Theme;
};

// Bold and inverse are not colours, so they stay under NO_COLOR; this never asks the environment.
const rich = new Chalk({ level: 2 });

const basicNames = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'] as const;

function tint(style: ChalkInstance, colour: number, isBack = false): ChalkInstance {
  const name = basicNames[colour % 8];
  if (colour > 15 || !name) return isBack ? style.bgAnsi256(colour) : style.ansi256(colour);
  const front = colour < 8 ? name : (`${name}Bright` as const);
  return style[isBack ? (`bg${capitalise(front)}` as `bg${Capitalize<typeof front>}`) : front];
}

const inColour = memoize((colour: number) => tint(rich, colour));
const onBack = memoize((ink: ChalkInstance) => memoize((back: number) => tint(ink, back, true)));

/** `█` shows seams in many fonts, so full cells become spaces with their colours swapped. */
const seamless = (line: string) =>
  line.replace(/█+/g, (run) => rich.inverse(' '.repeat(run.length)));

/** A new theme would have React draw everything again, so each is made once. */
const themes = new Map<string, Theme>();

export function themeFor(name: string, depth: ColourDepth, accent: Accent, isPlain = false): Theme {
  const key = [name, depth, accent, isPlain].join();
  const theme = themes.get(key) ?? makeTheme(name, depth, accent, isPlain);
  themes.set(key, theme);
  return theme;
}

function makeTheme(name: string, depth: ColourDepth, accent: Accent, isPlain: boolean): Theme {
  const textOf = isPlain ? (text: string) => inPlainCharacters(printable(text)) : printable;
  // High contrast is the terminal's own foreground throughout, with nothing dimmed.
  const colours = depth === 'none' || name === 'contrast' ? undefined : depth;
  const colourOf = (tone: Tone) =>
    colours === 'rich'
      ? richText[tone === 'accent' ? accent : tone]?.[name]
      : basicText[tone]?.[name];

  const styleOf = ({ text, tone, solid, bold, inverse, underline }: Styled): ChalkInstance => {
    if (solid && colours) {
      const material = materials[colours][solid.material === 'accent' ? accent : solid.material];
      const front = inColour(material[solid.front]);
      const both = solid.back ? onBack(front)(material[solid.back]) : front;
      // Many terminals show bold black as grey.
      return bold && colours === 'rich' ? both.bold : both;
    }
    const colour = colours && tone && colourOf(tone);
    const isQuiet = tone === 'muted' || tone === 'faint';
    const isLoud =
      tone === 'strong' || tone === 'good' || tone === 'bad' || (tone === 'warn' && !colours);
    const toned = colour ? inColour(colour) : isQuiet && name !== 'contrast' ? rich.dim : rich;
    // Bold would brighten only half of a block letter.
    const weighted = bold || (isLoud && !/^[ ▀▄█]*$/.test(text)) ? toned.bold : toned;
    return inverse ? weighted.inverse : underline ? weighted.underline : weighted;
  };

  const paintSpan = (span: Styled) => {
    if (span.isBlock) return styleOf(span)(seamless(span.text));
    // Most of a page of words has no style.
    const hasStyle = span.tone || span.solid || span.bold || span.inverse || span.underline;
    return hasStyle ? styleOf(span)(textOf(span.text)) : textOf(span.text);
  };
  return {
    paint: (row) => row.map(paintSpan).join(''),
    hasColour: colours !== undefined && !isPlain,
    isPlain,
    withAccent: (other) => themeFor(name, depth, other, isPlain),
  };
}
