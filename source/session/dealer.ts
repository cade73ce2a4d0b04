import { basename } from 'node:path';
import { once } from 'es-toolkit/function';
import type { Dealer, OwnWord } from '../engine/dealer.ts';
import type { Flag, Game, Options } from '../engine/game.ts';
import { hasTwoOrders } from '../engine/jumble.ts';
import { Random } from '../engine/random.ts';
import type { Purpose } from '../engine/record.ts';
import { totalsOf, wasDealt } from '../progress/summary.ts';
import { fingerprintOfWords } from '../storage/built-in/dictionaries.ts';
import { readWordFile } from '../storage/given/word-file.ts';
import { entriesOf, speller } from '../storage/kept-list.ts';
import type { Series } from '../storage/saves.ts';
import { printable } from '../text/printable.ts';
import { english } from '../words/language.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { plainLettersOf, twinsAmong } from '../words/spelling.ts';
import { languageOf } from './list-language.ts';
import type { Session } from './session.ts';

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
  const only = series.only && new Set(series.only.map((word) => own?.spell?.(word) ?? word));
  const entries = own?.entries.filter(
    ({ word }) => !only || only.has(word) || (series.isOfFormat2 && only.has(plainLettersOf(word))),
  );
  const twins = once(() => twinsAmong(own?.entries.map(({ word }) => word) ?? []));
  const { queue = [], place } = series;
  const size = entries?.filter(({ word, mode }) => mode || hasTwoOrders(word)).length;
  const isAgain = only || queue.slice(0, place).some(({ word }) => word === queue[place]?.word);
  return {
    purpose: own?.list
      ? {
          kind: 'list',
          ...own.list,
          size,
          ...(series.options.test && { place }),
          ...(isAgain && { isAgain: true }),
        }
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
  entries: OwnWord[];
  list?: { name: string; id?: string; fingerprint: string };
  spell?(word: string): string;
};

function ownWords(session: Session, game: Game, { options, queue }: Series): OwnWords | undefined {
  const [key, path] = [namedIn(game, options, 'list'), namedIn(game, options, 'input')];
  // A sitting has its own words, and goes on even if its list is deleted.
  const kept = key && (queue ? session.data.lists.find(key) : session.data.lists.get(key));
  if (kept) {
    const { name, ids, fingerprint } = kept;
    const list = { name, id: ids[0], fingerprint };
    if (queue) return { entries: queue, list };
    const entries = entriesOf(kept);
    const isClued = !kept.words.includes('\t') && languageOf(session, kept) !== undefined;
    return {
      entries: isClued ? entries.map((entry) => ({ ...entry, isClued })) : entries,
      list,
      spell: speller(kept),
    };
  }
  if (queue) return { entries: queue };
  if (path) {
    const entries = readWordFile(path, session.notices.add);
    const fingerprint = fingerprintOfWords(entries);
    const name = printable(`${basename(path)} (${fingerprint.slice(-4)})`);
    return { entries, list: { name, fingerprint } };
  }
  return isSitting(game, options) ? { entries: [] } : undefined;
}

/** Whether these options ask for practice or a test, whose words are fixed as it begins. */
export const isSitting = (game: Game, options: Options) =>
  Boolean(options.test) || Object.keys(game.practice ?? {}).some((option) => options[option]);

/** A list, and each word of a sitting, is played with the dictionary of its own language. */
export function lexiconForSeries(
  session: Session,
  game: Game,
  { options, queue, place }: Series,
): Lexicon {
  const key = namedIn(game, options, 'list');
  if (queue) return session.lexiconIn(queue[place]?.voice ?? english);
  return session.lexiconIn(key && (languageOf(session, session.data.lists.get(key)) ?? english));
}
