import type { ActiveMatch } from '../session/active-match.ts';
import type { ActiveRound } from '../session/active-round.ts';
import { formatClock } from '../text/format.ts';
import { captionsOf } from './captions.ts';
import { mainMenu } from './main-menu.ts';
import { action, type MenuView, type Step } from './view.ts';

export function pauseMenu(active: ActiveRound, resume: () => Step, showHelp: () => Step): MenuView {
  const { round, game, session } = active;
  const leave = (): Step => {
    active.leave();
    return mainMenu(session);
  };
  const giveUp = (): Step => {
    round.giveUp();
    return 'stay';
  };
  const left = round.secondsLeft;
  return {
    kind: 'menu',
    title: captionsOf(active).title,
    banner: 'paused',
    intro: left === undefined ? 'Paused' : `Paused, with ${formatClock(left)} left`,
    rows: () => [
      action('Resume', 'The letters are hidden until you go on.', resume),
      action('How to play', 'The rules of this game.', showHelp),
      action('Back to the menu', 'The round is kept for later.', leave),
      action(
        game.hasWinner ? 'Give up' : 'Finish now',
        'Ends the round and shows its review.',
        giveUp,
      ),
    ],
  };
}

export function matchPauseMenu(
  active: ActiveMatch,
  resume: () => Step,
  showHelp: () => Step,
): MenuView {
  const leave = (): Step => {
    active.leave();
    return mainMenu(active.session);
  };
  return {
    kind: 'menu',
    title: active.title,
    banner: 'paused',
    intro: `Paused on ${active.match.seat.name}'s turn`,
    rows: () => [
      action('Resume', 'The letters are hidden until you go on.', resume),
      action('How to play', 'The rules of this match.', showHelp),
      action('Back to the menu', 'The match is kept for later.', leave),
    ],
  };
}
