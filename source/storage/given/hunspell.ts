import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { attempt } from 'es-toolkit/util';
import nspell from 'nspell';
import { InputError } from '../../text/input-error.ts';
import { printable } from '../../text/printable.ts';
import { readBytes, readTextFile, textOf } from './text-file.ts';
import { checkCount, linesOf } from './word-file.ts';

/** A Hunspell `.dic` begins with a count of its stems. */
export function isHunspell(path: string): boolean {
  return /\.dic$/i.test(path) && /^\s*\d+\s/.test(readTextFile(path));
}

/** Its words, with the endings of the `.aff` beside it. Names, which it spells with capitals, are left out. */
export function readHunspell(path: string, report: (notice: string) => void): string[] {
  const affixFile = ['aff', 'AFF']
    .map((ending) => path.replace(/dic$/i, ending))
    .find((file) => existsSync(file));
  if (!affixFile)
    report(`${basename(path)}: only its stems were read, since no .aff file lies beside it.`);
  const refuse = (cause: string) => new InputError(`${printable(affixFile ?? path)} ${cause}.`);
  const encoding =
    affixFile && /^SET\s+(\S+)/m.exec(readTextFile(affixFile))?.[1]?.replace('microsoft-', '');
  const decode = (file: string) => {
    const bytes = readBytes(file);
    const [, text] = attempt(() => textOf(bytes, encoding));
    if (text === null) throw refuse(`is in ${printable(encoding ?? '')}, which cannot be read`);
    return linesOf(text, file);
  };
  const affixes = affixFile ? decode(affixFile) : [];
  // With AF lines, a stem has the number of a set of flags. The first such line is only their count.
  const aliases = affixes.flatMap((line) => /^AF\s+(\S+)/.exec(line)?.[1] ?? []);
  const spelledOut = (line: string) =>
    aliases.length > 0
      ? line.replace(/\/(\d+)/, (_, alias) => `/${aliases[Number(alias)] ?? ''}`)
      : line;
  const feature = unhonoured(affixes.map(spelledOut));
  if (feature)
    throw refuse(
      `uses Hunspell's ${feature}, which would let non-words in. Give a plain list of its words instead`,
    );
  const [, speller] = attempt(() => nspell(affixes.map(spelledOut).join('\n') || '#', '0\n'));
  if (!speller) throw refuse('is not a Hunspell file that can be read');

  // A stem at a time, so that too many words are noticed at once. The library has no call that lists them.
  const [words, forbidden] = [new Set<string>(), new Set<string>()];
  for (const line of decode(path).slice(1)) {
    const stem = spelledOut(line.trim().replace(/\s.*/, ''));
    const data = Object.create(null);
    const [error] = attempt(
      () => stem && Object.assign(speller, { data }).dictionary(`1\n${stem}\n`),
    );
    if (error) throw refuse('is not a Hunspell file that can be read');
    for (const word in data)
      (data[word].length === 0 || speller.correct(word) ? words : forbidden).add(word);
    checkCount(path, words.size);
  }
  return [...words].filter((word) => word === word.toLowerCase() && !forbidden.has(word));
}

/** The library honours these flags on a stem, but not on an affix. */
function unhonoured(affixes: readonly string[]): string | undefined {
  const isLong = affixes.some((line) => /^FLAG\s+(long|num)/.test(line));
  const onAffixes = affixes.flatMap(
    (line) => /^[SP]FX\s+\S+\s+\S+\s+\S*\/(\S+)/.exec(line)?.[1] ?? [],
  );
  const flags = new Set(
    onAffixes.flatMap((all) =>
      isLong ? [...all.split(','), ...(all.match(/../g) ?? [])] : [...all],
    ),
  );
  const features = affixes.map((line) =>
    /^(NEEDAFFIX|PSEUDOROOT|CIRCUMFIX|FORBIDDENWORD)\s+(\S+)/.exec(line),
  );
  return features.find(
    (found) => found && (found[1] === 'PSEUDOROOT' || flags.has(found[2] ?? '')),
  )?.[1];
}
