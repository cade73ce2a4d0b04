import { existsSync, mkdirSync } from 'node:fs';
import { range } from 'es-toolkit/math';
import { jumble } from '../../source/engine/jumble.ts';
import { Random } from '../../source/engine/random.ts';
import { dealRack } from '../../source/games/dabble/deal.ts';
import { commonWords } from '../../source/games/precaution/legal-words.ts';
import { longestChainLength } from '../../source/games/precaution/solver.ts';
import { builtIn } from '../../source/storage/built-in/dictionaries.ts';
import { dictPath } from '../../source/storage/package-files.ts';
import { writeDictFile } from './files.ts';

const racks = 800;

/** Gives a new language its daily pools. Those that exist are frozen, and are never written again. */
export function startDailyPools(language: string): void {
  if (existsSync(dictPath(`${language}/daily`))) return;
  mkdirSync(dictPath(`${language}/daily`));
  const lexicon = builtIn(language);
  const random = (label: string | number) => new Random(`daily/${language}/${label}`);
  const drawn = (pool: string) => [...random(pool).draw(lexicon.pool(pool))];
  const jumbled = (level: string) =>
    drawn(level).flatMap((word) => {
      const letters = jumble(word, (order) => lexicon.has(order), lexicon, random(word), word);
      return letters ? `${word} ${letters}` : [];
    });
  const pools = {
    easy: jumbled('easy'),
    normal: jumbled('normal'),
    hard: jumbled('hard'),
    sources: drawn('sources'),
    marathon: drawn('marathon').map(
      (word) => `${word} ${longestChainLength(commonWords(word, lexicon))}`,
    ),
    racks: range(racks).map((index) => dealRack(false, { lexicon, random }, index)),
  };
  for (const [name, lines] of Object.entries(pools))
    writeDictFile(`${language}/daily/${name}.txt`, `${lines.join('\n')}\n`);
}
