import type { Game, Solver } from '../../engine/game.ts';
import { heading } from '../../engine/page.ts';
import { formatClock, plural } from '../../engine/text.ts';
import { deal } from './deal.ts';
import { classicSeconds, exitWord, possibleWords } from './rules.ts';
import { longestChain } from './solver.ts';
import { open } from './table.ts';

const solve: Solver = (letters, lexicon) => {
  const words = possibleWords(letters, lexicon);
  const chain = longestChain(words);
  return {
    json: { words, chain },
    blocks: () => [
      heading(`${plural(words.length, 'word')} from ${letters}:`),
      { kind: 'words', words },
      heading(`A longest chain, ${plural(chain.length, 'word')}:`),
      { kind: 'words', words: chain },
    ],
  };
};

export const precaution: Game = {
  id: 'precaution',
  code: 'p',
  title: 'Precaution',
  tagline: "chain words from one word's letters, against the clock",
  accent: 'teal',
  unit: 'word',
  hasWinner: false,
  repeats: false,
  giveUpWord: exitWord,
  flags: [
    { usage: '--word <word>', about: 'play on this source word', conflicts: ['random'] },
    { usage: '--random', about: 'play on a random source word' },
    { usage: '--time <seconds>', about: 'the time limit (default: 240)', conflicts: ['untimed'] },
    { usage: '--untimed', about: 'play without a clock' },
  ],
  modes: [
    { label: 'Classic', about: 'Chain words from the letters of PRECAUTION.', options: {} },
    { label: 'Random', about: 'Chain words from a new source word.', options: { random: true } },
  ],
  settings: [
    {
      key: 'time',
      label: 'Precaution time',
      about: 'Bests are kept apart for each time limit.',
      initial: String(classicSeconds),
      choices: [
        ...[120, classicSeconds, 480].map((seconds) => ({
          label: formatClock(seconds),
          value: String(seconds),
        })),
        { label: 'Untimed', value: 'untimed' },
      ],
    },
  ],
  daily: [{ random: true }],
  instructions: {
    Precaution: [
      'Make as many words as you can from the tiles before time runs out. A word needs 3 or more letters, and uses each tile once at most.',
      'Each word starts with the last letter of the one before: trip, print, tear. No word counts twice, and a refused word costs nothing.',
      'Some letters start few words, so steer away from them, or undo out of a dead end. Type exit to finish.',
    ],
  },
  deal,
  open,
  solvers: { precaution: solve },
};
