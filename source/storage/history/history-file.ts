import { copyFileSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { sum } from 'es-toolkit/math';
import * as v from 'valibot';
import { FinishedRound } from '../../engine/record.ts';
import { type Happening, isRound, Note, timeOf } from '../../progress/notes.ts';
import { ensureWritable } from '../files/folders.ts';
import { errorCode } from '../files/notices.ts';
import { withRetries } from '../files/retry.ts';
import type { Format } from '../files/store.ts';
import { RoundOfFormat1 } from '../format-1.ts';
import { BookOfFormat2, RoundOfFormat2 } from '../format-2.ts';
import { newId } from '../ids.ts';

export const Page = v.object({
  rounds: v.array(FinishedRound),
  notes: v.array(Note),
  /** Results files that its round counts in. Each gets a ticket, which is gone once it is counted. */
  tallies: v.optional(v.array(v.object({ path: v.string(), hasTicket: v.boolean() }))),
});
export type Page = v.InferOutput<typeof Page>;

export function pageOf(happenings: readonly Happening[]): Page {
  return { rounds: happenings.filter(isRound), notes: happenings.filter((one) => 'kind' in one) };
}

/** Before format 3 a page held `rounds`, a round on its way there was a `round`, and the book `words`. */
const earlierPage = <Round extends v.GenericSchema, Words extends v.GenericSchema>(
  round: Round,
  words: Words,
) =>
  v.pipe(
    v.looseObject({
      rounds: v.optional(v.array(round)),
      round: v.optional(round),
      words: v.optional(words),
      lesson: v.optional(v.looseObject({ kind: v.string() })),
      tallies: v.optional(v.array(v.unknown()), []),
    }),
    v.check((page) => Boolean(page.rounds ?? page.round ?? page.words)),
  );

export const pageFormat: Format<Page> = {
  schema: Page,
  migrations: {
    1(fields) {
      const page = v.parse(earlierPage(RoundOfFormat1, v.unknown()), fields);
      return { ...page, tallies: page.tallies.map((path) => ({ path, hasTicket: true })) };
    },
    2(fields) {
      const { round, rounds, words, lesson, tallies } = v.parse(
        earlierPage(RoundOfFormat2, BookOfFormat2),
        fields,
      );
      return {
        rounds: round ? [{ ...round, lesson: lesson?.kind }] : (rounds ?? []),
        notes: words ?? [],
        // The all-players tally was such a file too.
        tallies: tallies.filter((tally) => !/[\\/]everyone-\w+\.txt"/.test(JSON.stringify(tally))),
      };
    },
  },
};

/**
 * A page on the disk. Its name tells the times of its first and last happenings, so that only the
 * pages that are wanted need be read, and its `weight`: a random number, or the sum of those of the
 * files that were packed into it. The total weight of a history thus changes only when it gains something.
 */
export type HistoryFile = {
  path: string;
  from: number;
  until: number;
  weight: number;
  isNamed: boolean;
};

export const totalWeight = (files: readonly { weight: number }[]) =>
  sum(files.map(({ weight }) => weight)) % 2 ** 32;

export function fileAt(path: string, name = basename(path, '.json')): HistoryFile {
  const [, from, until, weight] = /^(\d+)-(\d+)-\d+-(\d+)$/.exec(name) ?? [];
  return weight
    ? { path, from: Number(from), until: Number(until), weight: Number(weight), isNamed: true }
    : { path, from: 0, until: Number.POSITIVE_INFINITY, weight: crc32(name), isNamed: false };
}

let lastSerial = 0;

export function nameFor({ rounds, notes }: Page, weight = crc32(newId())): string {
  const times = [...rounds, ...notes].map((happening) => Math.max(0, timeOf(happening)));
  const from = times.reduce((one, other) => Math.min(one, other), times[0] ?? 0);
  const until = times.reduce((one, other) => Math.max(one, other), 0);
  // Happenings of the same millisecond keep the order in which they were written.
  lastSerial = Math.max(lastSerial + 1, 1000 * Date.now());
  return `${[from, until].map((time) => String(time).padStart(13, '0')).join('-')}-${lastSerial}-${weight}.json`;
}

/** It arrives with a backup. Another window may have moved it already. */
export function moveFile(from: string, to: string): void {
  ensureWritable(dirname(to));
  try {
    withRetries(() => copyFileSync(from, `${to}.bak`));
    rmSync(`${from}.bak`, { force: true });
    withRetries(() => renameSync(from, to));
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}

export const moveInto = (folder: string, { path }: HistoryFile) =>
  moveFile(path, join(folder, basename(path)));
