import type { Game, Solver } from '../../engine/game.ts';
import { heading } from '../../engine/page.ts';
import { capitalise, plural } from '../../engine/text.ts';
import { deal } from './deal.ts';
import { lengthsByLevel, levels } from './rules.ts';
import { open } from './table.ts';

const solve: Solver = (letters, lexicon) => {
  const words = lexicon.anagrams(letters);
  return {
    json: { words },
    blocks: () => [
      heading(`${plural(words.length, 'word')} of exactly the letters ${letters}`),
      { kind: 'words', words },
    ],
  };
};

export const scramble: Game = {
  id: 'scramble',
  code: 's',
  title: 'Scramble',
  tagline: 'three guesses at a jumbled word',
  accent: 'violet',
  unit: 'point',
  hasWinner: true,
  isTallied: true,
  repeats: true,
  giveUpWord: '0',
  flags: [
    { usage: '--words <file>', about: "play a file's words in order", conflicts: ['level'] },
    { usage: '--results <file>', about: 'also keep the all-players tally in this file' },
    { usage: '--level <level>', about: 'how hard the built-in words are', choices: levels },
    {
      usage: '--practice',
      about: 'play the words that are due in your word book',
      conflicts: ['words', 'level'],
    },
  ],
  modes: [
    ...Object.entries(lengthsByLevel).map(([level, lengths]) => ({
      label: capitalise(level),
      about: `Three guesses at a jumbled word of ${lengths} letters.`,
      options: { level },
    })),
    {
      label: 'Practice',
      about: 'Words you missed, until you know them.',
      options: { practice: true },
    },
  ],
  settings: [
    {
      key: 'level',
      label: 'Scramble level',
      about: 'The level that is offered first.',
      initial: 'normal',
      choices: levels.map((value) => ({ label: capitalise(value), value })),
    },
  ],
  daily: levels.map((level) => ({ level })),
  instructions: {
    Scramble: [
      'The tiles are one word, jumbled. You have 3 guesses to find it.',
      'A wrong guess shows which letters were in the right place: parrot for pirate gives p_r___.',
      'The first guess scores 3, the second 2, the third 1. A word that you miss goes into your word book for practice. Type 0 to give up.',
    ],
  },
  deal,
  open,
  solvers: { scramble: solve },
};
