import { guestName, type Session } from '../session/session.ts';
import type { Player } from '../storage/player.ts';
import { mainMenu } from './main-menu.ts';
import {
  action,
  choice,
  confirmDeletion,
  type MenuRow,
  type MenuView,
  type QuestionView,
  question,
  type Step,
} from './view.ts';

export function askName(session: Session, next?: () => Step): QuestionView {
  return {
    kind: 'question',
    title: '',
    intro: `Word games for the terminal: ${session.games.map((game) => game.title).join(', ')}.`,
    prompt: 'What is your name?',
    answer(text) {
      const player = session.data.player(text);
      const welcome = `Welcome${player.isStored ? ' back' : ''}, ${player.name}!`;
      session.switchTo(player);
      return next?.() ?? mainMenu(session, welcome);
    },
  };
}

export function playersMenu(session: Session): MenuView {
  const add = { ...askName(session), title: 'Players', intro: undefined };
  const rowFor = (stored: Player): MenuRow => {
    const player = stored.folder === session.player.folder ? session.player : stored;
    const play = (): Step => {
      session.switchTo(player);
      return mainMenu(session, `Welcome back, ${player.name}!`);
    };
    return {
      label: player.name,
      choices: [
        choice('Play', `Play as ${player.name}.`, play),
        choice('Rename', 'Results stay with the player.', () => rename(session, player)),
        choice('Delete', 'Asks you to confirm.', () => confirmDelete(session, player)),
      ],
    };
  };
  return {
    kind: 'menu',
    title: 'Players',
    banner: 'players',
    intro: 'Who is playing?',
    rows: () => [
      ...session.data.players().map(rowFor),
      action('New player', 'Each has their own results and settings.', () => add),
    ],
  };
}

function rename(session: Session, player: Player): QuestionView {
  return question('Players', `A new name for ${player.name}`, (text) => {
    session.data.rename(player, text);
    return 'back';
  });
}

function confirmDelete(session: Session, player: Player): QuestionView {
  const warning = `This deletes ${player.name} and all of their results, for good.`;
  return confirmDeletion('Players', warning, () => {
    if (!session.data.delete(player)) return 'back';
    const [next] = player === session.player ? session.data.players() : [session.player];
    if (!next) {
      session.player = session.data.player(guestName);
      return askName(session);
    }
    session.switchTo(next);
    return mainMenu(session, `${player.name} is deleted. ${next.name} is playing.`);
  });
}
