import { expect, test } from 'vitest';
import { checkName, folderName, nameKey } from '../../source/storage/names.ts';

test.each([
  ['  Mary   Ann  Lee ', 'Mary Ann Lee'],
  ['Zoe\u0308', 'Zoë'],
  ['🙂'.repeat(40), '🙂'.repeat(40)],
])('%j is the name %j', (text, name) => {
  expect(checkName(text)).toBe(name);
});

test.each([
  [' ', 'cannot be empty'],
  ['a'.repeat(41), 'at most 40'],
  ['a\x1b[2J', 'control characters'],
])('%j is refused: %s', (text, reason) => {
  expect(() => checkName(text)).toThrow(reason);
});

test('case and width do not tell names apart, but an accent does', () => {
  expect(['Straße', 'STRASSE', 'Ｓtrasse'].map(nameKey)).toEqual(Array(3).fill('strasse'));
  expect(nameKey('Zoë')).not.toBe(nameKey('Zoe'));
});

test('a name and a salt always give the same folder, and another salt gives another', () => {
  expect(folderName('Zoë', '0')).toBe('zoe-1v0xcd7');
  expect(folderName('Zoë', '1')).not.toBe('zoe-1v0xcd7');
});

test.each([
  ['../R2 D2', 'r2d2'],
  ['小明', 'player'],
  ['a'.repeat(40), 'a'.repeat(20)],
])("%s's folder starts with %s", (name, start) => {
  expect(folderName(name, '0').split('-')).toEqual([start, expect.stringMatching(/^[a-z0-9]+$/)]);
});
