import { join } from 'node:path';
import { openGame } from '../../source/commands/play.ts';
import type { Game, Options } from '../../source/engine/game.ts';
import { games } from '../../source/games/index.ts';
import { ActiveRound } from '../../source/session/active-round.ts';
import { nextInSeries } from '../../source/session/series.ts';
import { Session } from '../../source/session/session.ts';
import { DataFolder } from '../../source/storage/data-folder.ts';
import { Notices } from '../../source/storage/files/notices.ts';
import { entriesOf, type KeptList, withEntries } from '../../source/storage/kept-list.ts';
import { addList, languageFor } from '../../source/study/lists.ts';
import { roundIn } from '../../source/study/rounds.ts';
import { sittingAfter } from '../../source/study/sitting.ts';
import { startSitting } from '../../source/study/start.ts';
import type { Request } from '../../source/study/words.ts';
import type { Correction } from '../../source/words/corrections.ts';
import type { ListEntry } from '../../source/words/entry.ts';
import { FakeClock } from './clock.ts';
import { scratchFolder } from './scratch.ts';

export const newDataFolder = (path = join(scratchFolder(), 'data')) =>
  new DataFolder(path, new Notices());

/** "otter=an animal" or just "otter". */
export const entries = (...words: string[]): ListEntry[] =>
  words.map((text) => {
    const [word = '', meaning] = text.split('=');
    return meaning ? { word, meaning } : { word };
  });

type Setup = { asked?: Session['asked']; seed?: string; data?: DataFolder };

/** A session with every game and the built-in words, and no front end. */
export function home({ asked = {}, seed, data = newDataFolder() }: Setup = {}) {
  const clock = new FakeClock();
  const session = new Session(games, clock, data, asked, seed);
  const keep = (name: string, ...words: string[]) =>
    addList(session, name, entries(...words), {
      language: languageFor(session, entries(...words)),
    });
  return { session, clock, data, keep };
}

export function play(active: ActiveRound, ...lines: string[]): ActiveRound {
  active.resume();
  for (const line of lines) active.round.enter(line);
  return active;
}

/** Plays a list, or practises or tests it. With no list, it is the word book. */
export function study(session: Session, way: Partial<Request>, name?: string): ActiveRound {
  const list = name === undefined ? undefined : session.data.lists.get(name);
  return startSitting(session, { kind: 'play', ...way, list });
}

export function nextWord({ session, setup, finished }: ActiveRound): ActiveRound | undefined {
  return setup.sitting && finished && roundIn(session, sittingAfter(setup.sitting, finished));
}

/** The next round of a sitting or a series, which must have one. */
export function after(active: ActiveRound): ActiveRound {
  const next = nextWord(active);
  if (next) return next;
  const setup = nextInSeries(active);
  if (!setup) throw new Error('The series is over.');
  return new ActiveRound(active.session, setup);
}

export function editList(
  { data }: Session,
  list: KeptList,
  change: (before: ListEntry[]) => ListEntry[],
  corrected?: Correction[],
) {
  return data.lists.update(list, (now) => withEntries(now, change(entriesOf(now)), corrected));
}

/** The first round that these options of the command line lead to. */
export function startPlaying(session: Session, game: Game, options: Options): ActiveRound {
  const view = openGame(session, game, options, []);
  if (view.kind !== 'round') throw new Error(`That opens a ${view.kind}.`);
  return view.active;
}
