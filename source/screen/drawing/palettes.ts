import type { Accent } from '../../engine/game.ts';

export type Hue = Accent | 'good' | 'bad' | 'warn' | 'muted' | 'faint';

/** The colours of text, as numbers of the 256. */
export const textColours: Record<string, Record<Hue, number>> = {
  // Mid-tones, which keep their contrast against both black and white.
  standard: {
    teal: 30,
    violet: 134,
    amber: 166,
    blue: 32,
    good: 29,
    bad: 197,
    warn: 136,
    muted: 244,
    faint: 243,
  },
  dark: {
    teal: 44,
    violet: 141,
    amber: 214,
    blue: 75,
    good: 78,
    bad: 204,
    warn: 209,
    muted: 246,
    faint: 239,
  },
  light: {
    teal: 24,
    violet: 91,
    amber: 130,
    blue: 25,
    good: 22,
    bad: 124,
    warn: 166,
    muted: 241,
    faint: 250,
  },
};

/** With 16 colours, the accent and the warning that suit each background. */
export const basicText: Record<string, { accent: number; warn: number }> = {
  standard: { accent: 5, warn: 3 },
  dark: { accent: 6, warn: 3 },
  light: { accent: 4, warn: 5 },
};

/** What a solid thing is made of. */
export type Material = Accent | 'ivory' | 'good' | 'bad' | 'shine' | 'slate';

export type Surface = 'face' | 'edge' | 'ink';

/** A material sets both its colours, so it reads on any background. */
export const materials: Record<'rich' | 'basic', Record<Material, Record<Surface, number>>> = {
  rich: {
    ivory: { face: 223, edge: 137, ink: 234 },
    teal: { face: 44, edge: 30, ink: 234 },
    violet: { face: 141, edge: 97, ink: 234 },
    amber: { face: 214, edge: 130, ink: 234 },
    blue: { face: 75, edge: 25, ink: 234 },
    good: { face: 114, edge: 65, ink: 234 },
    bad: { face: 210, edge: 131, ink: 234 },
    shine: { face: 227, edge: 178, ink: 234 },
    slate: { face: 239, edge: 237, ink: 255 },
  },
  basic: {
    ivory: { face: 11, edge: 3, ink: 0 },
    teal: { face: 14, edge: 6, ink: 0 },
    violet: { face: 13, edge: 5, ink: 0 },
    amber: { face: 14, edge: 6, ink: 0 },
    blue: { face: 14, edge: 6, ink: 0 },
    good: { face: 10, edge: 2, ink: 0 },
    bad: { face: 9, edge: 1, ink: 0 },
    shine: { face: 15, edge: 7, ink: 0 },
    slate: { face: 7, edge: 8, ink: 0 },
  },
};
