import { basename } from 'node:path';
import type { Dealer, Game } from '../engine/game.ts';
import { Random } from '../engine/random.ts';
import { totalsOf, wasDealt } from '../progress/summary.ts';
import { dueWords } from '../progress/word-book.ts';
import { idOfWords } from '../storage/dictionaries.ts';
import { entriesOf } from '../storage/lists.ts';
import type { Series } from '../storage/saves.ts';
import { readWordFile } from '../storage/word-file.ts';
import { printable } from '../text/printable.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { entryOf, type ListEntry, lettersOf } from '../words/lists/entry.ts';
import type { Session } from './session.ts';

/** A dealer avoids this many of the player's latest puzzles. */
const dealsAvoided = 200;

export function dealerFor(session: Session, game: Game, series: Series, lexicon: Lexicon): Dealer {
  const {
    player: { records },
    notices,
    data,
  } = session;
  const totals = totalsOf(records.summary(), game.id);
  const only = series.only && new Set(series.only);
  const limited = (entries: ListEntry[]) =>
    only ? entries.filter(({ word }) => only.has(lettersOf(word))) : entries;
  return {
    lexicon,
    random: (label) => new Random(`${series.seed}/${game.id}/${label}`),
    skip: series.place,
    isRecent: (letters) => !series.isSeeded && wasDealt(totals, letters, dealsAvoided),
    notify: notices.add,
    dueWords() {
      const book = new Map(records.book().map((entry) => [entry.word, entry]));
      const due = dueWords([...book.values()], session.today);
      return limited(
        due.map((word) => entryOf(book.get(word)?.spelling ?? word, book.get(word)?.clue)),
      );
    },
    readList(path) {
      const entries = readWordFile(path, notices.add);
      const id = idOfWords(entries);
      return {
        list: { id, name: printable(`${basename(path)} (${id.slice(-4)})`) },
        entries: limited(entries),
      };
    },
    keptList(name) {
      const kept = data.lists.get(name);
      return {
        list: { id: kept.id, name: kept.name, key: kept.key },
        entries: limited(entriesOf(kept)),
      };
    },
  };
}
