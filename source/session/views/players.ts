import { partition } from 'es-toolkit/array';
import type { Setting } from '../../engine/game.ts';
import type { Player } from '../../storage/player.ts';
import { guestName, type Session } from '../session.ts';
import { aidsSetting, chosenValue, themeSetting } from '../settings.ts';
import { action, type MenuRow, type MenuView, type QuestionView, type Step } from './view.ts';

export function askName(session: Session, next: () => Step = () => 'home'): QuestionView {
  return {
    kind: 'question',
    title: '',
    intro: `Word games for the terminal: ${session.games.map((game) => game.title).join(', ')}.`,
    prompt: 'What is your name?',
    answer(text) {
      const player = session.data.player(text);
      session.news = `Welcome${player.isStored ? ' back' : ''}, ${player.name}!`;
      session.switchTo(player);
      return next();
    },
  };
}

export function settingsMenu(session: Session): MenuView {
  const rowFor = (setting: Setting): MenuRow => ({
    label: setting.label,
    choices: setting.choices.map(({ label, value }) => ({
      label,
      about: setting.about,
      isCurrent: value === chosenValue(session.player, setting),
      run() {
        session.player.update((profile) => ({
          ...profile,
          settings: { ...profile.settings, [setting.key]: value },
        }));
        return 'stay';
      },
    })),
  });
  const settings = [
    themeSetting,
    ...session.games.flatMap((game) => game.settings ?? []),
    aidsSetting,
  ];
  return {
    kind: 'menu',
    title: 'Settings',
    intro: `Settings for ${session.player.name}`,
    rows: () => settings.map(rowFor),
  };
}

export function playersMenu(session: Session): MenuView {
  const add = { ...askName(session), title: 'Players', intro: undefined };
  const rowFor = (stored: Player): MenuRow => {
    const player = stored.folder === session.player.folder ? session.player : stored;
    const play = (): Step => {
      session.switchTo(player);
      session.news = `Welcome back, ${player.name}!`;
      return 'home';
    };
    return {
      label: player.name,
      choices: [
        { label: 'Play', about: `Play as ${player.name}.`, run: play },
        {
          label: 'Rename',
          about: 'Results stay with the player.',
          run: () => rename(session, player),
        },
        {
          label: 'Delete',
          about: 'Asks you to confirm.',
          run: () => confirmDelete(session, player),
        },
      ],
    };
  };
  return {
    kind: 'menu',
    title: 'Players',
    intro: 'Who is playing?',
    rows: () => [
      ...partition(session.data.players(), ({ folder }) => folder === session.player.folder)
        .flat()
        .map(rowFor),
      action('New player', 'Each has their own results and settings.', () => add),
    ],
  };
}

function rename(session: Session, player: Player): QuestionView {
  return {
    kind: 'question',
    title: 'Players',
    prompt: `A new name for ${player.name}`,
    answer(text) {
      session.data.rename(player, text);
      return 'back';
    },
  };
}

function confirmDelete(session: Session, player: Player): QuestionView {
  return {
    kind: 'question',
    title: 'Players',
    intro: `This deletes ${player.name} and all of their results, for good.`,
    prompt: 'Type yes to delete',
    answer(text) {
      if (text.trim().toLowerCase() !== 'yes') return 'back';
      if (!session.data.delete(player)) return 'back';
      const [next] = player === session.player ? session.data.players() : [session.player];
      if (!next) {
        session.player = session.data.player(guestName);
        return askName(session);
      }
      session.switchTo(next);
      session.news = `${player.name} is deleted. ${next.name} is playing.`;
      return 'home';
    },
  };
}
