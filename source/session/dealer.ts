import { basename } from 'node:path';
import { once } from 'es-toolkit/function';
import type { Dealer, Flag, Game, Options } from '../engine/game.ts';
import { hasTwoOrders } from '../engine/jumble.ts';
import { Random } from '../engine/random.ts';
import type { Purpose } from '../engine/record.ts';
import { totalsOf, wasDealt } from '../progress/summary.ts';
import { dueCards } from '../progress/word-book.ts';
import { fingerprintOfWords } from '../storage/dictionaries.ts';
import { entriesOf, speller } from '../storage/kept-list.ts';
import type { Series } from '../storage/saves.ts';
import { readWordFile } from '../storage/word-file.ts';
import { printable } from '../text/printable.ts';
import { entryOf, type ListEntry } from '../words/entry.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { plainLettersOf, twinsAmong } from '../words/spelling.ts';
import type { Session } from './session.ts';
import { bookOf } from './word-book.ts';

/** A dealer avoids this many of the player's latest puzzles. */
const dealsAvoided = 200;

/** A dealer, and what the rounds that it deals are played for. */
export function dealerFor(
  session: Session,
  game: Game,
  series: Series,
  lexicon: Lexicon,
): Dealer & { purpose?: Purpose } {
  const { player, notices } = session;
  const totals = totalsOf(player.records.summary(), game.id);
  const own = ownWords(session, game, series);
  const only = series.only && new Set(series.only.map(own?.spell ?? String));
  const entries = own?.entries.filter(
    ({ word }) => !only || only.has(word) || (series.isOfFormat2 && only.has(plainLettersOf(word))),
  );
  const twins = once(() => twinsAmong(own?.neighbours.map(({ word }) => word) ?? []));
  const size = entries?.filter(({ word }) => hasTwoOrders(word)).length;
  return {
    purpose: own?.list
      ? { kind: 'list', ...own.list, size, ...(only && { isAgain: true }) }
      : own && { kind: 'practice' },
    lexicon,
    random: (label) => new Random(`${series.seed}/${game.id}/${label}`),
    skip: series.place,
    isRecent: (letters) => !series.isSeeded && wasDealt(totals, letters, dealsAvoided),
    notify: notices.add,
    ownWords: entries,
    twinsOf: (spelling) => twins()(spelling),
    readList: (path) => readWordFile(path, notices.add),
  };
}

export function deal(session: Session, game: Game, series: Series, lexicon: Lexicon) {
  const dealer = dealerFor(session, game, series, lexicon);
  return { upcoming: game.deal(series.options, dealer), purpose: dealer.purpose };
}

/** The file or the list of this kind that the options name, if any. */
export function namedIn({ flags }: Game, options: Options, kind: Flag['file']): string | undefined {
  const value = options[Object.keys(flags).find((name) => flags[name]?.file === kind) ?? ''];
  return typeof value === 'string' ? value : undefined;
}

type OwnWords = {
  entries: ListEntry[];
  /** All the words that these might be mistaken for. */
  neighbours: readonly ListEntry[];
  list?: { name: string; id?: string; fingerprint: string };
  spell?(word: string): string;
};

function ownWords(session: Session, game: Game, { options }: Series): OwnWords | undefined {
  const [key, path] = [namedIn(game, options, 'list'), namedIn(game, options, 'input')];
  if (key) {
    const kept = session.data.lists.get(key);
    const [entries, { name, ids, fingerprint }] = [entriesOf(kept), kept];
    return {
      entries,
      neighbours: entries,
      list: { name, id: ids[0], fingerprint },
      spell: speller(kept),
    };
  }
  if (path) {
    const entries = readWordFile(path, session.notices.add);
    const fingerprint = fingerprintOfWords(entries);
    const name = printable(`${basename(path)} (${fingerprint.slice(-4)})`);
    return { entries, neighbours: entries, list: { name, fingerprint } };
  }
  if (!Object.keys(game.practice ?? {}).some((option) => options[option])) return undefined;
  const book = bookOf(session);
  const entries = dueCards(book, session.today).map(({ word, clue }) => entryOf(word, clue));
  return { entries, neighbours: book };
}
