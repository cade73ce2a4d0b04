import { join } from 'node:path';
import { games } from '../../source/games/index.ts';
import { ActiveRound } from '../../source/session/active-round.ts';
import { addList } from '../../source/session/lists.ts';
import { nextInSeries } from '../../source/session/series.ts';
import { Session } from '../../source/session/session.ts';
import { DataFolder } from '../../source/storage/data-folder.ts';
import { Notices } from '../../source/storage/files/notices.ts';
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
  const keep = (name: string, ...words: string[]) => addList(session, name, entries(...words));
  return { session, clock, data, keep };
}

export function play(active: ActiveRound, ...lines: string[]): ActiveRound {
  active.resume();
  for (const line of lines) active.round.enter(line);
  return active;
}

/** The next round of a series, which must have one. */
export function after(active: ActiveRound): ActiveRound {
  const setup = nextInSeries(active);
  if (!setup) throw new Error('The series is over.');
  return new ActiveRound(active.session, setup);
}
