import { difference } from 'es-toolkit/array';
import { range, sumBy } from 'es-toolkit/math';
import { Random } from '../../source/engine/random.ts';
import { type FinishedRound, type Move, wordsPlayed } from '../../source/engine/record.ts';
import { coach } from '../../source/games/precaution/coach.ts';
import { precaution } from '../../source/games/precaution/index.ts';
import { commonWords, nextLetter, unplayed } from '../../source/games/precaution/legal-words.ts';
import { builtInLexicon } from '../../source/storage/dictionaries.ts';
import { toSpan } from '../../source/text/blocks.ts';
import { begin } from './rounds.ts';

/** Chooses the words to learn from a round, given those that the review's first three tips offer. */
export type Study = (offered: string[], missed: string[], random: Random) => string[];

export const studyTips: Study = (offered) => offered;

export const studyAtRandom: Study = (offered, missed, random) =>
  [...random.draw(missed)].slice(0, offered.length);

const typingSeconds = 3;
const searchSeconds = 40;
const giveUpSeconds = 20;
const rounds = 10;
const trials = 8;

/**
 * How many more words a round a simulated player makes after studying ten rounds of `letters`.
 * They can call to mind a third of the familiar words and a tenth of the other common ones, pick
 * among the legal ones by chance, and are quicker the more of them there are.
 */
export function gainOf(study: Study, letters: string, seed: string): number {
  const random = new Random(seed);
  const common = commonWords(letters, builtInLexicon);
  const familiar = builtInLexicon.familiarWords(letters);
  const known = common.filter((word) => random.below(30) < (familiar.has(word) ? 10 : 3));
  const level = () =>
    sumBy(range(trials), (trial) => play(letters, known, new Random(`${seed}/${trial}`)).score) /
    trials;
  const before = level();
  const earlier: FinishedRound[] = [];
  for (let count = 0; count < rounds; count++) {
    const round = play(letters, known, random);
    const tips = coach(round, earlier, common, builtInLexicon).slice(0, 3);
    earlier.push(round);
    const offered = tips.flat().flatMap((phrase) => toSpan(phrase).word ?? []);
    const learned = study(offered, unplayed(common, wordsPlayed(round.moves)), random);
    known.push(...difference(learned, known));
  }
  return level() - before;
}

function play(letters: string, known: readonly string[], random: Random): FinishedRound {
  const moves: Move[] = [];
  const tried = new Set<string>();
  let at = 0;
  while (true) {
    const chain = wordsPlayed(moves);
    const legal = known.filter(
      (word) => !tried.has(word) && word.startsWith(nextLetter(chain) ?? ''),
    );
    const [word] = random.draw(legal);
    at += Math.round(
      1000 * (word ? typingSeconds + searchSeconds / (legal.length + 1) : giveUpSeconds),
    );
    const last = chain.at(-1);
    if (at > 240_000)
      return { ...blank, puzzle: { mode: 'word', letters }, moves, score: chain.length };
    if (word) tried.add(word);
    if (word || last) moves.push({ kind: word ? 'word' : 'undo', word: word ?? last ?? '', at });
  }
}

const blank = { ...begin(precaution, { mode: 'word', letters: 'tea' }).finish(), elapsed: 240_000 };
