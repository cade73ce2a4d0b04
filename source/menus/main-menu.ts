import type { Game } from '../engine/game.ts';
import { startSeries } from '../session/series.ts';
import type { Session } from '../session/session.ts';
import { asOptions } from '../session/settings.ts';
import { openChallenge } from './challenge.ts';
import { howToPlay } from './help.ts';
import { practiceChoice, wordsMenu } from './lists.ts';
import { playersMenu } from './players.ts';
import { results } from './results.ts';
import { settingsMenu } from './settings.ts';
import { dailyRow, today } from './today.ts';
import { togetherMenu } from './together.ts';
import { continueRow } from './unfinished.ts';
import { action, choice, type MenuRow, type MenuView, question, roundView } from './view.ts';

export function mainMenu(session: Session, intro = 'What shall we play?'): MenuView {
  return {
    kind: 'menu',
    isMain: true,
    title: '',
    banner: 'wordtui',
    intro,
    glance: () => today(session),
    rows() {
      const words = choice(
        'Lists',
        'Your word book and your own lists: learn, test, print and report.',
        () => wordsMenu(session),
      );
      return [
        ...continueRow(session),
        dailyRow(session),
        ...session.games.map((game) => gameRow(session, game)),
        togetherRow(session),
        pictured('learn', {
          label: 'Words',
          choices: [words, practiceChoice(session, session.player.records.book())],
        }),
        pictured(
          'score',
          action('Results', 'Your form, your rivals and every round.', () => results(session)),
        ),
        pictured('you', {
          label: 'Player',
          choices: [
            choice('Settings', 'Theme, language, level, time and speech.', () =>
              settingsMenu(session),
            ),
            choice('Switch', 'Switch, add, rename, join or delete players.', () =>
              playersMenu(session),
            ),
          ],
        }),
        pictured(
          'help',
          action('Help', 'The rules, the keys and the credits.', () => howToPlay(session)),
        ),
        pictured(
          'bye',
          action('Quit', 'Unfinished rounds are kept.', () => 'quit'),
        ),
      ];
    },
  };
}

const pictured = (word: string, row: MenuRow): MenuRow => ({ ...row, picture: [{ word }] });

function togetherRow(session: Session): MenuRow {
  const challenge = question('Challenge', "Type or paste your friend's code", (text) =>
    openChallenge(session, text.replace(/^.*wordtui\s+challenge/is, '')),
  );
  return pictured('duel', {
    label: 'Play together',
    choices: [
      choice('Match', 'For two to four, with each other or the computer.', () =>
        togetherMenu(session),
      ),
      choice('Challenge', "Play a friend's day or puzzle from its code.", () => challenge),
    ],
  });
}

function gameRow(session: Session, game: Game): MenuRow {
  const settings = asOptions(session.player, game.settings);
  return {
    label: game.title,
    picture: game.picture,
    accent: game.accent,
    choices: game.modes().map(({ label, about, options }) => ({
      isUsual: Object.entries(options).some(([key, value]) => settings[key] === value),
      label,
      about,
      run: () => roundView(startSeries(session, game, options)),
    })),
  };
}
