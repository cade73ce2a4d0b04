import type { Options, Setting } from '../engine/game.ts';
import { builtIn, languages } from '../storage/built-in/dictionaries.ts';
import type { Player } from '../storage/player.ts';
import { english } from '../words/language.ts';

export const themeSetting: Setting = {
  key: 'theme',
  label: 'Theme',
  about: 'Standard suits any background; Dark and Light suit one better.',
  initial: 'standard',
  choices: [
    { label: 'Standard', value: 'standard' },
    { label: 'Dark', value: 'dark' },
    { label: 'Light', value: 'light' },
    { label: 'High contrast', value: 'contrast' },
  ],
};

export const charactersSetting: Setting = {
  key: 'characters',
  label: 'Characters',
  about: 'Choose Plain if the tiles look garbled.',
  initial: 'auto',
  choices: ['Auto', 'Full', 'Plain'].map((label) => ({ label, value: label.toLowerCase() })),
};

export const aidsSetting: Setting = {
  key: 'aids',
  label: 'Strategy aids',
  about: 'Words left for each letter, and your rank.',
  initial: 'show',
  choices: [
    { label: 'Show', value: 'show' },
    { label: 'Hide', value: 'hide' },
  ],
};

export const flourishSetting: Setting = {
  key: 'flourishes',
  label: 'Flourishes',
  about: 'A ripple across the tiles for a win, a new rank or a new best.',
  initial: 'on',
  choices: [
    { label: 'On', value: 'on' },
    { label: 'Off', value: 'off' },
  ],
};

export const newWordsSetting: Setting = {
  key: 'new-words',
  label: 'New words',
  about: 'How many join the words that are due, in each sitting of practice.',
  initial: '5',
  choices: ['3', '5', '10', '20'].map((value) => ({ label: value, value })),
};

export const speechSetting: Setting = {
  key: 'speech',
  label: 'Speech',
  about: 'Words are spoken in a spelling test, if this computer has a voice.',
  initial: 'on',
  choices: flourishSetting.choices,
};

export const languageSetting = (): Setting => ({
  key: 'language',
  label: 'Language',
  about: 'Of the words that are played. Meanings are in English.',
  initial: english,
  choices: languages().map((value) => ({ label: builtIn(value).facts.name, value })),
});

export function languageOfPlayer({ profile: { settings } }: Player): string {
  return settings.language && languages().includes(settings.language) ? settings.language : english;
}

export function chosenValue(player: Player, setting: Setting): string {
  const stored = player.profile.settings[setting.key];
  return setting.choices.find((choice) => choice.value === stored)?.value ?? setting.initial;
}

export function asOptions(player: Player, settings: readonly Setting[] = []): Options {
  return Object.fromEntries(settings.map((setting) => [setting.key, chosenValue(player, setting)]));
}
