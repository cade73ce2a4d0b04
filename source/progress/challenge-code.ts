import { bech32m } from '@scure/base';
import * as v from 'valibot';
import { Puzzle, Target } from '../engine/record.ts';
import { InputError } from '../text/input-error.ts';
import { lettersToNumber, numberToLetters } from '../words/letters.ts';
import { fromSymbols, toSymbols } from './code-symbols.ts';

/**
 * A code holds the puzzle itself, not a seed, so it outlives any dictionary. Its bech32m checksum
 * catches every typo of up to four characters. Released codes depend on all that is in this file.
 */
export type Challenge = {
  gameCode: string;
  puzzle: Puzzle;
  target: Target;
  dictionary?: string;
  /** In a code that is sent back, the result that it answers. */
  replyTo?: Target;
};

const prefix = 'w';
const version = 0;
const longestCode = 400;

export function encodeChallenge({
  gameCode,
  puzzle,
  target,
  dictionary,
  replyTo,
}: Challenge): string {
  const fields = [
    gameCode + puzzle.mode,
    puzzle.letters,
    puzzle.answer ?? '',
    numberToLetters(puzzle.seconds ?? 0),
    numberToLetters(target.score),
    numberToLetters(target.seconds),
    ...(dictionary || replyTo ? [dictionary ?? ''] : []),
    ...(replyTo ? [replyTo.score, replyTo.seconds].map(numberToLetters) : []),
  ];
  const symbols = toSymbols(fields);
  const salt = symbols.reduce((sum, symbol) => sum + symbol) % 32;
  return bech32m.encode(prefix, [version, salt, ...disguise(symbols, salt)], longestCode);
}

export function decodeChallenge(code: string): Challenge {
  const mistyped = new InputError('That challenge code was mistyped. Check it and try again.');
  const decoded = bech32m.decodeUnsafe(code.replace(/[\s-]/g, '').toLowerCase(), longestCode);
  if (!decoded || decoded.prefix !== prefix) throw mistyped;
  const [codeVersion, salt = 0, ...symbols] = decoded.words;
  if (codeVersion !== version) {
    throw new InputError('That challenge code comes from a newer wordtui. Update to play it.');
  }
  const fields = fromSymbols(disguise(symbols, salt));
  const [head = '', letters, answer, limit, score, seconds, dictionary, ...reply] = fields;
  const puzzle = {
    mode: head.slice(1),
    letters,
    ...(answer && { answer }),
    ...(limit && { seconds: lettersToNumber(limit) }),
  };
  const target = { score: lettersToNumber(score), seconds: lettersToNumber(seconds) };
  if (!v.is(Puzzle, puzzle) || !v.is(Target, target)) throw mistyped;
  const replyTo = reply.length > 0 && {
    score: lettersToNumber(reply[0]),
    seconds: lettersToNumber(reply[1]),
  };
  return {
    gameCode: head.charAt(0),
    puzzle,
    target,
    ...(dictionary && { dictionary }),
    ...(replyTo && { replyTo }),
  };
}

/** Keeps the answer from a glance, no more. Applying it twice gives the symbols back. */
function disguise(symbols: readonly number[], salt: number): number[] {
  let state = salt + 1;
  return symbols.map((symbol) => {
    state = (state * 48271) % 2147483647;
    return symbol ^ (state % 32);
  });
}
