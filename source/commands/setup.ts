import { Session } from '../session/session.ts';
import { DataFolder } from '../storage/data-folder.ts';
import { lexiconFor } from '../storage/dictionaries.ts';
import type { Notices } from '../storage/notices.ts';
import type { Player } from '../storage/player.ts';
import type { Host, SharedOptions } from './host.ts';

/** Opens a session as `--player`, or else as whoever `otherwise` finds. It writes nothing. */
export function openSession(
  host: Host,
  options: SharedOptions,
  notices: Notices,
  otherwise: (data: DataFolder) => Player | undefined,
): { session: Session; isPlayerKnown: boolean } {
  const data = new DataFolder(host.dataFolder, notices);
  const lexicon = lexiconFor(options.dict, notices.add);
  const player = options.player === undefined ? otherwise(data) : data.player(options.player);
  const session = new Session(host.games, host.clock, data, lexicon, options.seed, player);
  return { session, isPlayerKnown: player !== undefined };
}

/** Who a command that asks no name is for: the last to play, or else the only player. */
export function likeliestPlayer(data: DataFolder) {
  const last = data.lastPlayer();
  if (last) return last;
  const [only, another] = data.players();
  return another ? undefined : only;
}
