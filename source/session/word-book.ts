import { memoize, once } from 'es-toolkit/function';
import { jumble } from '../engine/jumble.ts';
import { Random } from '../engine/random.ts';
import { type Card, keyOfCard } from '../progress/word-book.ts';
import { newId } from '../storage/ids.ts';
import { entriesOf, speller } from '../storage/kept-list.ts';
import { InputError } from '../text/input-error.ts';
import { quote } from '../text/printable.ts';
import { entryOf, findSpelled } from '../words/entry.ts';
import { givenLetters } from '../words/given-letters.ts';
import { unlessEnglish } from '../words/language.ts';
import { isSpelling, tilesOf } from '../words/spelling.ts';
import type { Session } from './session.ts';

/** `spellings` are all those under which the history knows it. */
export type BookCard = Card & { spellings: string[] };

/** The player's word book, with each word of a list spelled and explained as that list now has it. */
export function bookOf({ player, data }: Session): BookCard[] {
  const lists = once(() => data.lists.all());
  const correctorOf = memoize((id: string) => {
    const list = lists().find(({ ids }) => ids.includes(id));
    if (!list) return (card: Card) => card;
    const [spell, entries] = [
      speller(list),
      new Map(entriesOf(list).map((one) => [one.word, one])),
    ];
    return (card: Card) => {
      const word = spell(card.word);
      return { ...card, word, clue: entries.get(word)?.meaning ?? card.clue };
    };
  });
  const cards = new Map<string, BookCard>();
  for (const stored of player.records.book()) {
    const card = stored.list ? correctorOf(stored.list)(stored) : stored;
    const spellings = [...(cards.get(keyOfCard(card))?.spellings ?? []), stored.word];
    cards.set(keyOfCard(card), { ...card, spellings });
  }
  return [...cards.values()];
}

function note(session: Session, kind: 'keep' | 'drop', words: string[], about = {}): boolean {
  const { player, today: day } = session;
  const at = session.now;
  player.store();
  return player.records.note(
    ...words.map((word) => ({ kind, id: newId(), at, day, word, ...about })),
  );
}

/** Keeps a word for practice, with the player's own meaning if one is given, and says what happened. */
export function markWord(
  session: Session,
  typed: string,
  meaning?: string,
  lexicon = session.lexicon,
): string {
  const given = entryOf(
    meaning ? typed.trim() : lexicon.spell(typed.trim().toLowerCase()),
    meaning,
  );
  const { word, language } = cardFor(session, given.word) ?? {
    ...given,
    ...unlessEnglish(lexicon.language),
  };
  if (!isSpelling(word))
    throw new InputError(`${quote(givenLetters(typed, 'A word', lexicon))} cannot be practised.`);
  const tiles = tilesOf(word);
  if (!jumble(tiles, (order) => order === tiles, lexicon, new Random(word)))
    return `${word} cannot be scrambled, so it cannot be practised.`;
  return note(session, 'keep', [word], { clue: given.meaning, language })
    ? `${word} is in your word book.`
    : `${word} could not be saved.`;
}

export function dropWord(session: Session, typed: string): string {
  const card = cardFor(session, typed);
  if (!card) return `${quote(typed)} is not in your word book.`;
  return note(session, 'drop', card.spellings)
    ? `${card.word} is out of your word book.`
    : `${card.word} could not be removed.`;
}

const cardFor = (session: Session, typed: string) => findSpelled(bookOf(session), typed);
