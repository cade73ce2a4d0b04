import { basename } from 'node:path';
import { countBy, takeWhile } from 'es-toolkit/array';
import { pick } from 'es-toolkit/object';
import { type Card, isDue, keyOfCard, standingOfCard } from '../progress/word-book.ts';
import type { Session } from '../session/session.ts';
import { fingerprintOfWords } from '../storage/built-in/dictionaries.ts';
import { readWordFile } from '../storage/given/word-file.ts';
import { entriesOf, type KeptList, speller } from '../storage/kept-list.ts';
import type { Sitting, StudiedList } from '../storage/kept-sitting.ts';
import { addDays } from '../text/dates.ts';
import { printable } from '../text/printable.ts';
import type { ListEntry } from '../words/entry.ts';
import type { Spelling } from '../words/spelling.ts';
import { type BookCard, bookOf } from './word-book.ts';

/** A word that can be studied, with the player's card for it if they have met it. */
export type StudyWord = ListEntry & { language: string; hasCapitals?: boolean; card?: BookCard };

/** The words of a list, a file or the word book, and how it spells today a word that it once had. */
export type Source = { list?: StudiedList; words: StudyWord[]; spell?(word: Spelling): Spelling };

/** What to study, and how. With neither a list nor a file, it is the word book. */
export type Request = Pick<Sitting, 'kind' | 'isShuffled' | 'isReversed' | 'resultsFile'> & {
  list?: KeptList;
  path?: string;
};

export function sourceFor(session: Session, { list, path, isReversed }: Request): Source {
  if (path) return fileSource(session, path, session.language);
  const book = bookOf(session);
  return list
    ? listSource(list, book, isReversed, session.asked.language)
    : bookSource(book, isReversed);
}

export function listSource(
  kept: KeptList,
  book: readonly BookCard[],
  isReversed?: boolean,
  language = kept.language,
): Source {
  const { name, settledAt, fingerprint, key, ids, hasCapitals } = kept;
  const words = entriesOf(kept).map((entry) => Object.assign(entry, { language, hasCapitals }));
  const list = { name, language, settledAt, fingerprint, key, id: ids[0] };
  return { list, words: withCards(words, book, isReversed), spell: speller(kept) };
}

export function fileSource({ notices }: Session, path: string, language: string): Source {
  const entries = readWordFile(path, notices.add);
  const fingerprint = fingerprintOfWords(entries);
  const name = printable(`${basename(path)} (${fingerprint.slice(-4)})`);
  const words = entries.map((entry) => ({ ...entry, language }));
  return { list: { name, language, fingerprint, path }, words };
}

export function bookSource(book: readonly BookCard[], isReversed?: boolean): Source {
  const words = book
    .filter((card) => !card.isReversed)
    .map((card) => ({ ...pick(card, ['word', 'language', 'sentence']), meaning: card.clue, card }));
  return { words: isReversed ? withCards(words, book, isReversed) : words };
}

/** A sitting's words as they are now; nothing if its list has been deleted. Throws if its file cannot be read. */
export function sourceNow(session: Session, list?: StudiedList, isReversed?: boolean) {
  if (list?.path) return fileSource(session, list.path, list.language);
  if (!list) return bookSource(bookOf(session), isReversed);
  const kept = session.data.lists.find(list.key ?? '') ?? session.data.lists.withId(list.id);
  const language = kept?.settledAt === list.settledAt ? list.language : undefined;
  return kept && listSource(kept, bookOf(session), isReversed, language);
}

/** In place, since the courses alone have thousands of words to copy. */
function withCards(words: StudyWord[], book: readonly BookCard[], isReversed?: boolean) {
  const cards = new Map(book.map((card) => [keyOfCard(card), card]));
  for (const one of words)
    one.card = cards.get(keyOfCard({ word: one.word, language: one.language, isReversed }));
  return words;
}

const lessonLength = 20;

/** A course's test and its sheet take the words that were met last, or its first ones. */
export function lessonIn(words: readonly StudyWord[]): StudyWord[] {
  const met = takeWhile(words, ({ card }) => card !== undefined);
  return met.length < lessonLength ? words.slice(0, lessonLength) : met.slice(-lessonLength);
}

/** How many words are new, being learned and known, and how many fall due today and tomorrow. */
export function tallyOf(words: readonly { card?: Card }[], today: string) {
  const cards = words.flatMap(({ card }) => card ?? []);
  const { learning = 0, known = 0 } = countBy(cards, standingOfCard);
  const due = cards.filter((card) => isDue(card, today)).length;
  const next = addDays(today, 1);
  const tomorrow = cards.filter((card) => card.due === next).length;
  return { fresh: words.length - learning - known, learning, known, due, tomorrow };
}
