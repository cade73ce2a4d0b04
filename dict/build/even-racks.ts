import { range } from 'es-toolkit/math';
import { Random } from '../../source/engine/random.ts';
import { mostSeats } from '../../source/engine/turns.ts';
import { findEvenRacks } from '../../source/games/dabble/even-racks.ts';
import { builtIn } from '../../source/storage/built-in/dictionaries.ts';
import { sortLetters } from '../../source/words/letters.ts';
import { writeSorted } from './files.ts';

const searches = 500;

/** A line is a full table's racks for a Dabble match. It must follow the language's word lists. */
export function writeEvenRacks(language: string): void {
  const lines = range(searches).flatMap((index) => {
    const random = new Random(`even/${language}/${index}`);
    return findEvenRacks(mostSeats, builtIn(language), random)?.map(sortLetters).join(' ') ?? [];
  });
  writeSorted(`${language}/even-racks.txt`, lines);
}
