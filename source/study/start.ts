import { sortBy, uniqBy } from 'es-toolkit/array';
import { isDue } from '../progress/word-book.ts';
import type { ActiveRound } from '../session/active-round.ts';
import type { Session } from '../session/session.ts';
import { chosenValue, newWordsSetting } from '../session/settings.ts';
import { isCourse } from '../storage/built-in/courses.ts';
import { newId } from '../storage/ids.ts';
import type { Sitting, StudiedList } from '../storage/kept-sitting.ts';
import { whenIs } from '../text/dates.ts';
import { InputError } from '../text/input-error.ts';
import { askerAmong } from './asking.ts';
import { resumeSitting, unfinishedSittings } from './resume.ts';
import { inPlayOrder, roundIn, withStretch } from './rounds.ts';
import { missesIn, questionOn } from './sitting.ts';
import { lessonIn, type Request, type Source, type StudyWord, sourceFor } from './words.ts';

/** A backlog is worked off this many words at a time, which take about ten minutes. */
const longestPractice = 40;
const longestTest = 500;

/** Play shows the dictionary's clues only for a kept list that has none of its own. */
export const isCluedIn = ({ kind, list, isReversed }: Request) =>
  kind === 'play' ? list !== undefined && !list.words.includes('\t') : !isReversed;

/** Goes on with the same sitting of a kept list, or begins one. Writes nothing until its round is begun. */
export function startSitting(session: Session, request: Request): ActiveRound {
  const { list: _, path, ...way } = request;
  const source = sourceFor(session, request);
  const earlier = unfinishedSittings(session).find((one) => isSameWay(one, way, source.list));
  if (earlier && path && earlier.asked > 0)
    session.notices.add(
      `Starting from word 1. Word ${earlier.asked + 1} of this file waits under Continue, in the menu.`,
    );
  const resumed = earlier && !path && resumeSitting(session, earlier.id);
  if (resumed) return resumed;
  const fresh = { id: newId(), asked: 0, score: 0, answers: [], words: [], undealt: 0 };
  const seed = session.seed ?? newId();
  const { list } = source;
  const dictionary = list && session.lexiconIn(list.language).file;
  const sitting = { ...way, ...fresh, list, seed, dictionary, isClued: isCluedIn(request) };
  const first = roundIn(session, withWords(session, sitting, source));
  if (!first) throw new InputError(whyNone(sitting, source, session.studyDay));
  return first;
}

/** A file is known by its words, and a kept list by its key. Practice of the word book always begins afresh. */
function isSameWay(sitting: Sitting, way: Request, list?: StudiedList): boolean {
  const nameOf = (one: StudiedList) => one.key ?? one.fingerprint;
  if (!list || !sitting.list || sitting.isAgain) return false;
  return (
    nameOf(sitting.list) === nameOf(list) &&
    sitting.kind === way.kind &&
    !sitting.isShuffled === !way.isShuffled &&
    !sitting.isReversed === !way.isReversed
  );
}

/** The words that a play has missed, as a sitting of their own. */
export function startAgain(session: Session, before: Sitting): ActiveRound | undefined {
  const missed = uniqBy(missesIn(before), ({ word }) => word);
  const words = missed.map(({ written: _, outcome: __, ...asked }) => asked);
  const fresh = { id: newId(), asked: 0, score: 0, answers: [], seed: session.seed ?? newId() };
  return roundIn(session, { ...before, ...fresh, words, undealt: 0, isAgain: true });
}

function withWords(session: Session, sitting: Sitting, source: Source): Sitting {
  const { kind, isReversed } = sitting;
  if (kind === 'play') return withStretch(sitting, source, inPlayOrder(session, sitting, source));
  const all = source.words.filter((word) => questionOn(word, isReversed));
  const isLesson = isCourse(sitting.list ?? {});
  if (kind === 'test' && all.length > longestTest && !isLesson)
    throw new InputError(
      `A test has at most ${longestTest} words, and that list has ${all.length}.`,
    );
  // A course's word is shown before it is asked.
  const met = isLesson && !isReversed ? all.filter(({ card }) => card) : all;
  const tested = isLesson ? lessonIn(all) : all;
  const chosen = kind === 'test' ? tested : toPractise(session, met);
  return { ...sitting, words: chosen.map(askerAmong(all, kind, isReversed)) };
}

/** Those that are due, the longest overdue first, and then a few new ones. */
export function toPractise(session: Session, all: readonly StudyWord[]): StudyWord[] {
  const { studyDay, player } = session;
  const due = all.filter(({ card }) => isDue(card, studyDay));
  const fresh = all.filter(({ card }) => !card?.memory);
  const few = fresh.slice(0, Number(chosenValue(player, newWordsSetting)));
  return [...sortBy(due, [({ card }) => card?.due]), ...few].slice(0, longestPractice);
}

/** The next word of a course to show, while its practice has room for one more that is new. */
export function toMeet(session: Session, request: Request) {
  const { kind, list, isReversed } = request;
  if (kind !== 'practice' || isReversed || !list || !isCourse(list)) return undefined;
  const { words, list: studied } = sourceFor(session, request);
  if (unfinishedSittings(session).some((one) => isSameWay(one, request, studied))) return undefined;
  const metFirst = sortBy(words, [({ card }) => !card]);
  const word = toPractise(session, metFirst).find(({ card }) => !card);
  return word && { ...word, place: words.indexOf(word) + 1, size: words.length };
}

function whyNone({ kind, isReversed, list }: Sitting, { words }: Source, today: string): string {
  if (kind === 'play') return `${list?.name} has no word that can be scrambled.`;
  const [next] = words.flatMap(({ card }) => card?.due ?? []).sort();
  if (next) return `No words are due for practice. The next is due ${whenIs(next, today)}.`;
  if (isReversed)
    return `${list?.name ?? 'Your word book'} has no meanings short enough to ask for.`;
  if (list) return `${list.name} has no words to practise.`;
  return 'No words are due for practice. Begin a course under Words, lose a Scramble, or mark a word in a review.';
}
