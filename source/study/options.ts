import { resolve } from 'node:path';
import { range } from 'es-toolkit/math';
import type { Game, Options } from '../engine/game.ts';
import { Random } from '../engine/random.ts';
import type { ActiveMatch } from '../session/active-match.ts';
import { type Entrant, startMatch } from '../session/new-match.ts';
import type { Session } from '../session/session.ts';
import { resultsPath } from '../session/tallies.ts';
import { newId } from '../storage/ids.ts';
import { InputError } from '../text/input-error.ts';
import { askerAmong } from './asking.ts';
import { inPlayOrder } from './rounds.ts';
import { puzzleFor } from './sitting.ts';
import { isCluedIn } from './start.ts';
import { type Request, sourceFor } from './words.ts';

export function requestIn({ data }: Session, options: Options) {
  const { words, list, shuffle, practice, reverse, results } = options;
  if (reverse && !practice) throw new InputError('--reverse needs --practice.');
  const isOwn = words !== undefined || list !== undefined;
  if (shuffle && !isOwn)
    throw new InputError(
      '--shuffle needs --words or --list. The built-in words are always shuffled.',
    );
  const request: Request = {
    kind: practice ? 'practice' : 'play',
    list: list === undefined ? undefined : data.lists.get(String(list)),
    // A sitting may be resumed from another folder.
    path: words === undefined ? undefined : resolve(String(words)),
    resultsFile: results === undefined ? undefined : resultsPath(String(results)),
    ...(shuffle && { isShuffled: true }),
    ...(reverse && { isReversed: true }),
  };
  return { request, isStudy: Boolean(isOwn || practice) };
}

/** A match on a list takes its words from anywhere in it, and keeps their order unless that is shuffled. */
export function startMatchOn(
  session: Session,
  game: Game,
  entrants: readonly Entrant[],
  options: Options,
): ActiveMatch {
  const { request, isStudy } = requestIn(session, { ...options, reverse: undefined });
  const source = isStudy && !options.practice ? sourceFor(session, request) : undefined;
  if (!source?.list) return startMatch(session, game, entrants, options);
  const { name, id, fingerprint, language, key, path } = source.list;
  const way = { ...request, seed: session.seed ?? newId(), isClued: isCluedIn(request) };
  const [words, lexicon] = [inPlayOrder(session, way, source), session.lexiconIn(language)];
  const size = words.length;
  const draw = (count: number) => {
    const places = new Set([...new Random(way.seed).draw(range(size))].slice(0, count));
    const ask = askerAmong(source.words, 'play');
    const drawn = words.filter((_, place) => places.has(place));
    return drawn.map((word) => puzzleFor(ask(word), 'file', way, lexicon));
  };
  const purpose = { kind: 'list', name, id, fingerprint, size } as const;
  // It may be played again after the list is renamed.
  const settled = { ...options, list: key, words: path };
  return startMatch(session, game, entrants, settled, { lexicon, purpose, size, draw });
}
