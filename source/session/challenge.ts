import { decodeChallenge } from '../progress/challenge-code.ts';
import { builtInLexicon } from '../storage/dictionaries.ts';
import { InputError } from '../text/input-error.ts';
import { ActiveRound } from './active-round.ts';
import type { Session } from './session.ts';

export function openChallenge(session: Session, code: string): ActiveRound {
  const { gameCode, puzzle, target, dictionary } = decodeChallenge(code);
  const game = session.games.find((candidate) => candidate.code === gameCode);
  if (!game) throw new InputError('That challenge is for a game that this wordtui does not have.');
  if (dictionary && dictionary !== session.lexicon.file?.fingerprint) {
    throw new InputError(
      "That challenge uses your friend's own dictionary. Give the same file with --dict.",
    );
  }
  const lexicon = dictionary ? session.lexicon : builtInLexicon;
  return new ActiveRound(session, { game, puzzle, lexicon, state: { target } });
}
