import type { Setting } from '../engine/game.ts';
import type { Session } from '../session/session.ts';
import { aidsSetting, chosenValue, flourishSetting, themeSetting } from '../session/settings.ts';
import type { MenuRow, MenuView } from './view.ts';

export function settingsMenu(session: Session): MenuView {
  const rowFor = (setting: Setting): MenuRow => ({
    label: setting.label,
    choices: setting.choices.map(({ label, value }) => ({
      label,
      about: setting.about,
      isCurrent: value === chosenValue(session.player, setting),
      run() {
        session.player.update('settings', (settings) => ({ ...settings, [setting.key]: value }));
        return 'stay';
      },
    })),
  });
  const settings = [
    themeSetting,
    ...session.games.flatMap((game) => game.settings ?? []),
    aidsSetting,
    flourishSetting,
  ];
  return {
    kind: 'menu',
    title: 'Settings',
    banner: 'settings',
    intro: `Settings for ${session.player.name}`,
    rows: () => settings.map(rowFor),
  };
}
