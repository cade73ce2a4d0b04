import type { Game } from '../../engine/game.ts';
import { dueWords } from '../../engine/word-book.ts';
import { openChallenge } from '../challenge.ts';
import { openDaily } from '../daily.ts';
import { dailyParts, dailyStreak, isSetDone, partsDone } from '../daily-set.ts';
import { unfinished } from '../resume.ts';
import { startSeries } from '../series.ts';
import type { Session } from '../session.ts';
import { asOptions } from '../settings.ts';
import { dailyCalendar } from './days.ts';
import { credits, howToPlay } from './help.ts';
import { playersMenu, settingsMenu } from './players.ts';
import { results } from './results.ts';
import { action, type MenuRow, type MenuView, type QuestionView } from './view.ts';

export function mainMenu(session: Session): MenuView {
  return {
    kind: 'menu',
    title: '',
    intro: 'What shall we play?',
    rows() {
      session.player.ledger.refresh();
      return [
        ...continueRow(session),
        dailyRow(session),
        ...session.games.map((game) => gameRow(session, game)),
        action('Results', 'Bests, trends, history and your word book.', () => results(session)),
        {
          label: 'Player',
          choices: [
            {
              label: 'Settings',
              about: 'Theme, level, time and aids.',
              run: () => settingsMenu(session),
            },
            {
              label: 'Switch',
              about: 'Switch, add, rename or delete a player.',
              run: () => playersMenu(session),
            },
          ],
        },
        {
          label: 'Help',
          choices: [
            {
              label: 'How to play',
              about: 'The rules and the keys.',
              run: () => howToPlay(session),
            },
            { label: 'Credits', about: 'Where the words come from.', run: credits },
          ],
        },
        action('Quit', 'Unfinished rounds are kept.', () => 'quit'),
      ];
    },
  };
}

function continueRow(session: Session): MenuRow[] {
  const [latest] = unfinished(session);
  if (!latest) return [];
  const all = {
    label: 'All unfinished',
    about: 'Resume or discard an unfinished round.',
    run: () => unfinishedMenu(session),
  };
  const resume = {
    label: 'Resume',
    about: `${latest.label}: ${latest.progress}`,
    run: latest.open,
  };
  return [{ label: 'Continue', choices: latest.discard ? [resume, all] : [resume] }];
}

function unfinishedMenu(session: Session): MenuView {
  return {
    kind: 'menu',
    title: 'Unfinished',
    intro: 'Unfinished rounds, the latest first',
    rows() {
      const rows = [...unfinished(session)].map(({ label, progress, open, discard }): MenuRow => {
        const resume = { label: 'Resume', about: progress, run: open };
        if (!discard) return { label, choices: [resume] };
        const run = () => {
          discard();
          return 'stay' as const;
        };
        return {
          label,
          choices: [resume, { label: 'Discard', about: 'It counts as giving up.', run }],
        };
      });
      return rows.length > 0 ? rows : [action('None are left', 'Back to the menu.', () => 'back')];
    },
  };
}

function dailyRow(session: Session): MenuRow {
  const { today } = session;
  const parts = dailyParts(session).length;
  const done = partsDone(session, today);
  const { current } = dailyStreak(session);
  const state = isSetDone(session, today)
    ? 'Done for today.'
    : done > 0
      ? `${done} of ${parts} played.`
      : `${parts} rounds, about ten minutes.`;
  const challenge: QuestionView = {
    kind: 'question',
    title: 'Challenge',
    prompt: "Type or paste your friend's code",
    answer: (text) => openChallenge(session, text.replace(/^\s*wordtui\s+challenge/i, '')),
  };
  return {
    label: 'Daily',
    choices: [
      {
        label: isSetDone(session, today) ? 'Today ✓' : 'Today',
        about: state + (current > 0 ? ` Streak: ${current}.` : ''),
        run: () => openDaily(session),
      },
      {
        label: 'Past days',
        about: 'Play a set that you missed.',
        run: () => dailyCalendar(session),
      },
      { label: 'Challenge', about: "Play a friend's puzzle from its code.", run: () => challenge },
    ],
  };
}

function gameRow(session: Session, game: Game): MenuRow {
  const settings = asOptions(session.player, game.settings);
  const withDue = (label: string) => {
    const due = dueWords(session.player.ledger.book(), session.today).length;
    return due > 0 ? `${label} (${due} due)` : label;
  };
  return {
    label: game.title,
    choices: game.modes.map(({ label, about, options }) => ({
      isUsual: Object.entries(options).some(([key, value]) => settings[key] === value),
      label: options.practice ? withDue(label) : label,
      about,
      run: () => ({ kind: 'play', play: startSeries(session, game, options) }),
    })),
  };
}
