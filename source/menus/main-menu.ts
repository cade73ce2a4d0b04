import type { Game } from '../engine/game.ts';
import { wordsPlayed } from '../engine/record.ts';
import { type DailyEvent, dailyProgress, dailyStreak, eventsOf } from '../session/daily.ts';
import { startSeries } from '../session/series.ts';
import type { Session } from '../session/session.ts';
import { asOptions } from '../session/settings.ts';
import { bookOf } from '../session/word-book.ts';
import { type Phrase, toned } from '../text/blocks.ts';
import { plural } from '../text/format.ts';
import { english } from '../words/language.ts';
import { dailyCalendar } from './calendar.ts';
import { openChallenge } from './challenge.ts';
import { openDaily } from './daily.ts';
import { howToPlay } from './help.ts';
import { practiceChoice, wordsMenu } from './lists.ts';
import { playersMenu } from './players.ts';
import { results } from './results.ts';
import { settingsMenu } from './settings.ts';
import { togetherMenu } from './together.ts';
import { continueRow } from './unfinished.ts';
import {
  action,
  type Choice,
  choice,
  type MenuRow,
  type MenuView,
  question,
  roundView,
} from './view.ts';

export function mainMenu(session: Session, intro = 'What shall we play?'): MenuView {
  return {
    kind: 'menu',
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
          choices: [words, practiceChoice(session, bookOf(session))],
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

/** "Today's set ●●○○○ 2 of 5 · Streak: 4 days". */
function today(session: Session): Phrase[] {
  const { done, parts } = dailyProgress(session, session.occasion());
  const { current } = dailyStreak(session);
  return [
    toned(
      'muted',
      `Today's ${session.language === english ? '' : `${session.lexicon.facts.name} `}set `,
    ),
    { text: '●'.repeat(done), tone: 'good', isDecoration: true },
    { text: `${'○'.repeat(Math.max(0, parts - done))} `, tone: 'muted', isDecoration: true },
    `${done} of ${parts}`,
    toned('muted', ' · Streak '),
    plural(current, 'day'),
  ];
}

function dailyRow(session: Session): MenuRow {
  const { done, parts, isDone } = dailyProgress(session, session.occasion());
  const state = isDone
    ? 'Done for today.'
    : `${plural(parts - done, 'round')} to play, the same for everyone.`;
  return {
    label: 'Daily',
    picture: [{ word: 'today', marks: '+'.repeat(Math.floor((5 * done) / parts)) }],
    choices: [
      {
        label: isDone ? 'Today ✓' : 'Today',
        about: state,
        run: () => openDaily(session),
      },
      ...eventsOf(session.games).map((event) => eventChoice(session, event)),
      choice('Past days', 'Play a day that you missed.', () => dailyCalendar(session)),
    ],
  };
}

/** "Marathon 9/24", with the score so far and the goal. */
function eventChoice(session: Session, { game, event, title, about }: DailyEvent): Choice {
  const occasion = session.occasion(session.today, event);
  const open = () => openDaily(session, occasion);
  if (dailyProgress(session, occasion).isDone) return choice(`${title} ✓`, 'Done for today.', open);
  const { round } = session.player.records.saves.ofDaily(occasion, 0) ?? {};
  const score =
    round && game.rulesFor(round.puzzle, session.lexiconOf(round)).score(wordsPlayed(round.moves));
  if (!score) return choice(title, about, open);
  return choice(
    `${title} ${score}/${round.puzzle.goal}`,
    'Go on where you left off. It keeps until midnight.',
    open,
  );
}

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
