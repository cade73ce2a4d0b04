import type { KeyName } from './terminal/keys.ts';

/** The text on each side of the cursor. */
export type EditedLine = { before: string; after: string };

export const emptyLine: EditedLine = { before: '', after: '' };

export const textOf = ({ before, after }: EditedLine) => before + after;

/** What a shell's editing keys do, which ink-text-input leaves out. */
export function edit(line: EditedLine, key: KeyName): EditedLine | undefined {
  const before = [...line.before];
  const after = [...line.after];
  switch (key) {
    case 'left':
      return { before: before.slice(0, -1).join(''), after: (before.at(-1) ?? '') + line.after };
    case 'right':
      return { before: line.before + (after[0] ?? ''), after: after.slice(1).join('') };
    case 'home':
      return { before: '', after: textOf(line) };
    case 'end':
      return { before: textOf(line), after: '' };
    case 'delete':
      return { ...line, after: after.slice(1).join('') };
    case 'erase-to-start':
      return { ...line, before: '' };
    case 'erase-to-end':
      return { ...line, after: '' };
    case 'erase-word':
      return { ...line, before: line.before.replace(/\S*\s*$/, '') };
    default:
      return undefined;
  }
}
