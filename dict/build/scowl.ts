import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { deburr } from 'es-toolkit/string';
import { readTextFile } from '../../source/storage/given/text-file.ts';
import { isLetters, maxWordLength, normalise } from '../../source/words/letters.ts';

export type Selection = {
  /** The largest size to include. The larger the size, the rarer its words. */
  size: number;
  kinds?: readonly string[];
  /** Every regional spelling unless given. "english" holds the words that all regions share. */
  spellings?: readonly string[];
  /** Lower-cases names instead of leaving them out. */
  withNames?: boolean;
};

export type Scowl = (selection: Selection) => Set<string>;

/** Reads a folder of SCOWL's lists, which are named like `british-words.35`. */
export function openScowl(folder: string): Scowl {
  const files = readdirSync(folder);
  return ({ size, kinds = ['words'], spellings, withNames }) => {
    const isSelected = (file: string) => {
      const [, spelling = '', kind = '', fileSize] = /^(\w+)-(.+)\.(\d+)$/.exec(file) ?? [];
      return (
        Number(fileSize) <= size && kinds.includes(kind) && (spellings?.includes(spelling) ?? true)
      );
    };
    return new Set(
      files
        .filter(isSelected)
        .flatMap((file) => readTextFile(join(folder, file)).split('\n'))
        .filter((entry) => withNames || !/[A-Z]/.test(deburr(entry)))
        .map(normalise)
        .filter((word) => isLetters(word) && word.length >= 2 && word.length <= maxWordLength),
    );
  };
}
