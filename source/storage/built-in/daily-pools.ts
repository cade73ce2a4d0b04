import type { Occasion } from '../../engine/record.ts';
import { daysBetween } from '../../text/dates.ts';
import { english } from '../../words/language.ts';
import { dailyLineOfFormat1 } from '../format-1.ts';
import { readDictFile } from '../package-files.ts';

const firstDay = '2024-01-01';

/** A pool is played a line a day, round and round, so nothing comes again until all of it has. */
export function dailyLine(
  pool: string,
  { date, language = english }: Occasion,
  isFormat1 = false,
): string {
  const lines = readDictFile(`${language}/daily/${pool}.txt`).trimEnd().split('\n');
  const line = lines.at(daysBetween(firstDay, date) % lines.length) ?? '';
  return (isFormat1 && dailyLineOfFormat1(pool, date, lines)) || line;
}
