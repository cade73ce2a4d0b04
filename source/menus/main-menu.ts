import type { Game } from '../engine/game.ts';
import { dueWords } from '../progress/word-book.ts';
import { openChallenge } from '../session/challenge.ts';
import { dailyProgress, dailyStreak } from '../session/daily.ts';
import { startSeries } from '../session/series.ts';
import type { Session } from '../session/session.ts';
import { asOptions } from '../session/settings.ts';
import { dailyCalendar } from './calendar.ts';
import { openDaily } from './daily.ts';
import { credits, howToPlay } from './help.ts';
import { playersMenu } from './players.ts';
import { results } from './results.ts';
import { settingsMenu } from './settings.ts';
import { continueRow } from './unfinished.ts';
import {
  action,
  choice,
  type MenuRow,
  type MenuView,
  type QuestionView,
  roundView,
} from './view.ts';

export function mainMenu(session: Session, intro = 'What shall we play?'): MenuView {
  return {
    kind: 'menu',
    title: '',
    intro,
    rows() {
      return [
        ...continueRow(session),
        dailyRow(session),
        ...session.games.map((game) => gameRow(session, game)),
        action('Results', 'Bests, trends, history and your word book.', () => results(session)),
        {
          label: 'Player',
          choices: [
            choice('Settings', 'Theme, level, time and aids.', () => settingsMenu(session)),
            choice('Switch', 'Switch, add, rename or delete a player.', () => playersMenu(session)),
          ],
        },
        {
          label: 'Help',
          choices: [
            choice('How to play', 'The rules and the keys.', () => howToPlay(session)),
            choice('Credits', 'Where the words come from.', credits),
          ],
        },
        action('Quit', 'Unfinished rounds are kept.', () => 'quit'),
      ];
    },
  };
}

function dailyRow(session: Session): MenuRow {
  const { today } = session;
  const { done, parts, isDone } = dailyProgress(session, today);
  const { current } = dailyStreak(session);
  const state = isDone
    ? 'Done for today.'
    : done > 0
      ? `${done} of ${parts} played.`
      : `${parts} rounds, about ten minutes.`;
  const challenge: QuestionView = {
    kind: 'question',
    title: 'Challenge',
    prompt: "Type or paste your friend's code",
    answer: (text) =>
      roundView(openChallenge(session, text.replace(/^\s*wordtui\s+challenge/i, ''))),
  };
  return {
    label: 'Daily',
    choices: [
      {
        label: isDone ? 'Today ✓' : 'Today',
        about: state + (current > 0 ? ` Streak: ${current}.` : ''),
        run: () => openDaily(session),
      },
      choice('Past days', 'Play a set that you missed.', () => dailyCalendar(session)),
      choice('Challenge', "Play a friend's puzzle from its code.", () => challenge),
    ],
  };
}

function gameRow(session: Session, game: Game): MenuRow {
  const settings = asOptions(session.player, game.settings);
  const due = dueWords(session.player.records.book(), session.today).length;
  return {
    label: game.title,
    choices: game.modes(due).map(({ label, about, options }) => ({
      isUsual: Object.entries(options).some(([key, value]) => settings[key] === value),
      label,
      about,
      run: () => roundView(startSeries(session, game, options)),
    })),
  };
}
