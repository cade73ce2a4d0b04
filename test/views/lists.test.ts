import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { range } from 'es-toolkit/math';
import { describe, expect, test } from 'vitest';
import { entriesOf } from '../../source/storage/kept-list.ts';
import { reportBlocks } from '../../source/views/study/list-report.ts';
import { describeEntries } from '../../source/views/study/new-list.ts';
import { pathIn } from '../../source/views/study/paths.ts';
import { entries } from '../support/home.ts';
import { pupilsOn } from '../support/reports.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { inTone, read, said, today, Visitor } from './visitor.ts';

const pets = ['cat=purrs', 'dog=barks', 'hen=clucks'];

function teacher(words = pets) {
  const ada = new Visitor();
  ada.keep('Pets', words);
  return ada;
}

const on = (one: Visitor, choice: string, list = 'Pets') =>
  one.home().choose('Words').choose(list, choice);

describe('the Words menu', () => {
  test('has the word book, the lists, their marks, and the courses with a key each', () => {
    const ada = new Visitor().choose('Words');
    expect(ada.labels.slice(0, 3)).toEqual(['Word book', 'New list', 'Spelling course']);
    expect(ada.choice('Word book').about).toBe('No words yet.');
    ada.keep('Pets', pets);
    expect(ada.labels.slice(2, 4)).toEqual(['Pets', 'Marks']);
    expect(ada.choices('Pets')).toEqual(['Practise', 'Test', 'Report', 'More']);
    expect(ada.rows.flatMap(({ shortcut }) => shortcut ?? [])).toEqual([
      { key: 'E', does: 'spelling' },
      { key: 'S', does: 'Spanish' },
      { key: 'F', does: 'French' },
    ]);
    expect(['Pets', 'French course'].map((list) => ada.choice(list, 'Test').about)).toEqual([
      expect.stringMatching(/^Each word once/),
      expect.stringMatching(/ 20 words/),
    ]);
    expect(ada.choice('Pets').about).toBe('3 words to learn.');
    on(ada, 'Test').play('cat', '0', '0').home().choose('Words');
    expect(ada.choice('Pets')).toMatchObject({
      label: 'Practise 2',
      about: '2 due. 2 of 3 begun, 0 known. Due tomorrow: none.',
    });
  });

  test('shows no word that an unfinished test has still to ask, but goes on with the test', () => {
    const ada = teacher();
    on(ada, 'Test').play('0', '0', '0');
    on(ada, 'Test').play('cat', 1).leave();
    ada.keep('Same', pets);
    const ways = [
      ['Pets', 'Practise'],
      ['Pets', 'Report'],
      ['Same', 'Test'],
      ['Word book', 'Practise'],
      ['Word book', 'Edit'],
      ['Marks', ''],
    ];
    for (const [row, choice = ''] of ways)
      expect(() => on(ada, choice, row)).toThrow('Finish your test of Pets');
    ada.keep('Other', ['ox']);
    expect(on(ada, 'Practise', 'Other').kind).toBe('round');
    expect(on(ada, 'Test').active.setup.puzzle.answer).toBe('dog');
  });
});

describe("a list's page", () => {
  const glance = (one: Visitor) => said(one.at('menu').glance?.());
  const forAll = ['Scramble', 'Reverse', 'Sheet', 'Copy'];

  test('lets only its maker change it, and nobody change one that was sent or built in', () => {
    const ada = teacher();
    const own = ['Edit', ...forAll, 'Language', 'Capitals', 'Rename', 'Delete'];
    expect([on(ada, 'More').labels, glance(ada)]).toEqual([own, '3 words · English']);
    expect(on(ada.beside('Bo'), 'More').labels).toEqual(forAll);
    const sent = ada.keep('Sent', ['Hund'], { language: 'de' });
    ada.session.data.lists.update(sent, (list) => ({ ...list, isSent: true }));
    expect(on(ada, 'More', 'Sent').labels).toEqual([...forAll, 'Delete']);
    expect(glance(ada)).toMatch(/^1 word · .* · sent here$/);
    expect(on(ada, 'More', 'Spanish course').labels).toEqual(forAll);
    expect(glance(ada)).toMatch(/Spanish · built in/);
  });

  test('sets its language and whether capitals count', () => {
    const ada = on(teacher(), 'More');
    const chosen = () =>
      ada.rows.flatMap(({ choices }) => choices.flatMap((one) => (one.isCurrent ? one.label : [])));
    expect(chosen()).toEqual(['English', 'Any']);
    ada.choose('Language', 'French').choose('Capitals', 'As written');
    expect([chosen(), glance(ada)]).toEqual([
      ['French', 'As written'],
      '3 words · French · capitals count',
    ]);
    ada.choose('Language', ada.choices('Language').at(-1)).choose('Capitals', 'Any');
    expect(glance(ada)).toBe('3 words · another language');
  });

  test('renames, copies and deletes it, and comes back to the lists', () => {
    const ada = on(teacher(), 'More').choose('Rename');
    expect(ada.at('question').prompt).toContain('Pets');
    expect(ada.answer('Farm').labels[2]).toBe('Farm');
    expect(ada.choose('Farm', 'More').choose('Copy').at('words').title).toBe('Farm, copy');
    expect(ada.go('back').choose('Delete').at('question').intro).toContain('deletes Farm');
    expect(ada.answer('yes').labels.slice(2, 4)).toEqual(['Farm, copy', 'Marks']);
  });

  test('does not delete a list that another window has renamed, and shows a deleted one as empty', () => {
    const ada = on(teacher(), 'More').choose('Delete');
    const other = on(ada.beside('Ada'), 'More').choose('Rename').answer('Farm');
    expect(() => ada.answer('yes')).toThrow('Pets is now called Farm.');
    const editor = ada.go('back').choose('Edit').at('words');
    other.choose('Farm', 'More').choose('Delete').answer('yes');
    expect([editor.entries(), glance(ada.go('back'))]).toEqual([[], '0 words · English']);
  });

  test('plays it in order, shuffled or in reverse', () => {
    const ada = teacher();
    const opened = (row: string, choice?: string) =>
      on(ada, 'More').choose(row, choice).active.setup;
    expect(opened('Scramble').puzzle).toMatchObject({ mode: 'file', answer: 'cat' });
    expect(opened('Scramble', 'Shuffled').sitting).toMatchObject({
      kind: 'play',
      isShuffled: true,
    });
    expect(opened('Reverse')).toMatchObject({
      sitting: { kind: 'practice' },
      puzzle: { clue: 'cat', answer: 'purrs' },
    });
  });

  test('saves a sheet where it is told to, under a name that leads to no other folder', () => {
    const ada = new Visitor();
    ada.keep('../Week 1.2', pets);
    on(ada, 'More', '../Week 1.2').choose('Sheet');
    expect(ada.at('question').initial).toBe('_._Week 1.2.html');
    const path = join(scratchFolder(), 'my pets.html');
    expect(ada.answer(` '${path}' `).lines[0]).toBe(`Saved as ${path}`);
    expect(readFileSync(path, 'utf8')).toContain('clucks');
  });

  test('takes a path as a terminal gives it', () => {
    const typed = ['"a b"', 'a\\ b\\ c', '~/a', '~a', 'a/~/b', "a 'b'", "'a' b"];
    expect(typed.map(pathIn)).toEqual(['a b', 'a b c', `${homedir()}/a`, ...typed.slice(3)]);
  });
});

describe('a new list', () => {
  const typing = (words: string, one = new Visitor()) =>
    on(one, 'Type', 'New list').answer('Pets').answer(words);

  test('is shown before it is kept, and kept only by its own key', () => {
    const ada = on(new Visitor(), 'Type', 'New list').answer('Pets');
    expect(ada.at('question')).toMatchObject({ prompt: 'The words of Pets', takesLines: 'typed' });
    expect(ada.answer('cat\ndog\ncat\nbecuase').lines).toEqual([
      '3 words, none with a meaning.',
      expect.stringMatching(/^Read as .*taken to be English\.$/),
      ...inTone('warn', ada.page.blocks),
      '# The words',
      'Word|Meaning',
      'cat|',
      'dog|',
      'becuase|',
    ]);
    expect(inTone('warn', ada.page.blocks).at(-1)).toMatch(/becuase.*because/);
    expect([ada.offers, ada.page.needsAnswer]).toEqual([['K /keep', 'S /separator'], true]);
    expect(() => ada.press('S')).toThrow('No other separator');
    ada.beside('Bo');
    expect(ada.press('K').choose('Pets', 'More').labels[0]).toBe('Edit');
    expect(() => typing('ox', ada)).toThrow('Pets');
  });

  test("is taken to be in the player's language, where its words fit that as well as another", () => {
    const languageFor = (language: string, words: string) =>
      typing(words, new Visitor().set({ language })).press('K').session.data.lists.get('Pets')
        .language;
    const shared = 'table\nanimal\norange';
    expect([languageFor('en', shared), languageFor('fr', shared)]).toEqual(['en', 'fr']);
    expect(typing('xqzt\nvbnk').lines[1]).toContain('no language');
  });

  test('can be read with other columns, from a file', () => {
    const file = scratchFile('cat\tpurrs a lot\tsmall\ndog\tbarks at night\tbig\n', 'pets.tsv');
    const ada = on(new Visitor(), 'From', 'New list').answer('Pets').answer(`"${file}"`);
    const first = () => ada.under('The words').slice(0, 2).join(' ');
    const after = (key: string) => ada.press(key) && first();
    expect([ada.lines[0], first(), ada.offers.slice(2)]).toEqual([
      '2 words, 2 with a meaning.',
      'Word (column 1)|Meaning (column 2) cat|purrs a lot',
      ['W /word', 'M /meaning'],
    ]);
    expect([...'WWMMWM'].map(after)).toEqual([
      'Word (column 2)|Meaning (column 1) purrs a lot|cat',
      'Word (column 3)|Meaning (column 1) small|cat',
      'Word (column 3)|Meaning (column 2) small|purrs a lot',
      'Word (column 3)|Meaning small|',
      'Word (column 1)|Meaning cat|',
      'Word (column 1)|Meaning (column 2) cat|purrs a lot',
    ]);
    expect(ada.lines.join()).not.toContain('It was read as');
  });

  test('can be cut in other ways, and comes round to the first again', () => {
    const ada = typing('cat,purrs\ndog,barks');
    const words = () => ada.under('The words').slice(1).join(' ');
    expect([words(), ...range(3).map(() => ada.press('S') && words())]).toEqual([
      'cat|purrs dog|barks',
      'cat| purrs| dog| barks|',
      'cat,purrs| dog,barks|',
      'cat|purrs dog|barks',
    ]);
  });

  test.each([';', '|', ':', ' - ', '=', ' '])('can be cut at "%s" in place of its tabs', (mark) => {
    const ada = typing(`cat${mark}pet\tpurrs\ndog${mark}pal\tbarks`);
    const readings = range(5).map(() => ada.press('S').under('The words')[1]);
    expect(readings).toContainEqual(expect.stringMatching(/^cat\|pet/));
  });

  test('names each line that was left out', () => {
    const notes = inTone('warn', typing('cat - purrs\ndog - barks\n123').page.blocks);
    expect(notes).toEqual([expect.stringContaining('"123" (line 3)')]);
  });

  test('that is long is shown by its first words', () => {
    const shown = (most: number) => read(describeEntries(entries(...pets), [], most)).slice(2);
    expect([shown(3).at(-1), shown(2)]).toEqual([
      'hen|clucks',
      ['cat|purrs', 'dog|barks', 'And 1 more.'],
    ]);
  });
});

describe('editing a list', () => {
  const editing = (one = teacher()) => on(one, 'More').choose('Edit');

  test('adds and removes words, in order, and tells what it did', () => {
    const ada = editing();
    expect([ada.offers, ada.at('words').isOrdered]).toEqual([
      ['Enter /add', '→ /change', 'Del /remove'],
      true,
    ]);
    expect([ada.edit('/add', 'ox - moos'), ada.edit('/add', 'ox - moos')]).toEqual([
      'Added: ox.',
      'Nothing has changed.',
    ]);
    expect(ada.edit('/remove', 'Dog')).toMatch(/^Out of the list.*: dog\.$/);
    expect(ada.words).toEqual(['cat (new): purrs', 'hen (new): clucks', 'ox (new): moos']);
    expect(() => ada.edit('/add', '')).toThrow('Type a word');
    expect(() => ada.edit('/remove', 'dog')).toThrow('"dog" is not in the list');
  });

  test('takes a meaning away, when the word is given alone', () => {
    const ada = teacher(['cat=likes Bo', 'dog=barks']);
    editing(ada).edit('/change', 'cat');
    expect(ada.answer('cat').words[0]).not.toContain('likes Bo');
  });

  test('respells a word in its place, with its meaning, and moves the marks that it had cost', () => {
    const ada = teacher(['kat=purrs', 'dog=barks']);
    editing(on(ada, 'Test').play('cat', 'dog')).edit('/change', 'kat');
    expect(ada.at('question')).toMatchObject({ prompt: 'Change kat to', initial: 'kat - purrs' });
    expect(() => ada.answer('dog')).toThrow('dog is in the list already');
    expect(ada.answer('cat').words[0]).toMatch(/^cat .*: purrs$/);
    expect(ada.session.notices.all).toEqual([
      'Respelled: kat is now cat. Marks that move: Ada from 1/2 to 2/2.',
    ]);
    ada.edit('/change', 'dog');
    expect(ada.answer('dog - woofs').words[1]).toBe('dog (new): woofs');
  });

  test('does not bring back a word that another window has removed', () => {
    const ada = editing(teacher(['cat', 'dog']));
    ada.edit('/change', 'dog');
    editing(ada.beside('Ada')).edit('/remove', 'dog');
    expect(ada.at('question').initial).toBe('dog');
    expect(() => ada.answer('dig')).toThrow('not in the list');
  });
});

describe('a report', () => {
  const saved = (one: Visitor) => {
    const path = join(scratchFolder(), 'marks.csv');
    const { initial } = one.press('S').at('question');
    one.answer(path);
    return [initial, readFileSync(path, 'utf8').replace('\ufeff', '')];
  };

  test("has each pupil's mark and each word's trouble, and a pupil sees only their own", () => {
    const ada = teacher();
    expect(on(ada, 'Report').lines).toEqual(['Nobody has played this list yet.']);
    const [bo, cy] = [ada.beside('Bo'), ada.beside('Cy')];
    expect(on(bo, 'Report').lines).toEqual(['You have not played this list yet.']);
    on(bo, 'Test').play('cat', 'dug', 'hon');
    on(bo, 'Test').play('cat', 'dag', 'hen');
    on(bo, 'Test').play('cat', 1).leave();
    on(cy, 'More').choose('Scramble').play('cat').next().play('0');
    on(cy, 'Test').active.round.noteHelp();
    cy.play(0).active.round.noteHelp();
    cy.play('cat', 1).leave().choose('Continue').play('0', 'hen');
    on(cy, 'More').choose('Scramble').play('hen');
    on(cy, 'More').choose('Scramble').play('cat').next().play('gdo', 'dog');
    expect(on(ada, 'Report').lines).toEqual([
      '# Totals',
      '|Mark|Retakes|Practice, first try',
      'Bo|1/3|2/3, 1/3 (2 not answered)|-',
      'Cy|2/3 (interrupted, 1 shown)|-|2/3',
      '# Wrong in the first test',
      'dog|Bo, Cy',
      'hen|Bo',
      '# In practice, when first met, the hardest first',
      'dog|Missed: Cy (now later try).',
      'hen|First try: Cy.',
      'cat|First try: Cy.',
      '# Wrong spellings',
      'dog|dug, dag (Bo); gdo (Cy)',
      'hen|hon (Bo)',
    ]);
    expect(ada.offers).toEqual(['N /new', 'S /save']);
    expect(saved(ada)).toEqual(['Pets report.csv', expect.stringMatching(/Bo.*dug/)]);
    expect(on(cy, 'Report').lines.join()).toMatch(/^(?!.*Bo).*Cy/);
    expect(on(ada, '', 'Marks').lines).toEqual([
      '# Marks, from each first test',
      '|Pets',
      'Bo|1/3',
      'Cy|2/3',
      '# Bo',
      '|Mark|Retakes|Practice, first try|Missed',
      'Pets|1/3|2/3, 1/3 (2 not answered)|-|dog, hen',
      '# Cy',
      '|Mark|Retakes|Practice, first try|Missed',
      'Pets|2/3 (interrupted, 1 shown)|-|2/3|dog',
      '# The lists',
      `Pets: 3 words, first tested on ${today}. Cy 2/3 (interrupted, 1 shown).`,
    ]);
    expect(saved(ada)).toEqual([
      'Marks.csv',
      expect.stringMatching(/^player,Pets\nBo,1\nCy,2\n\n.*Cy 2\/3 \(interrupted/),
    ]);
    expect(on(cy, '', 'Marks').headings).toEqual(['Cy', 'The lists']);
  });

  test('makes a list of the most missed, the worst first, down to a word that took a second try', () => {
    const ada = on(teacher(), 'More').choose('Scramble');
    ada.play('tca', 'cat').next().play('dog').next().play('0');
    expect(on(ada, 'Report').under('Totals')[1]).toBe('Ada|-|-|1/3');
    expect(ada.press('N').at('words').title).toBe('Pets, missed');
    expect(entriesOf(ada.session.data.lists.get('Pets, missed'))).toMatchObject(
      entries('hen=clucks', 'cat=purrs'),
    );
  });

  test('has the last six lists side by side, and notes a mark that is out of another number', () => {
    const ada = new Visitor();
    const [bo, cy] = [ada.beside('Bo'), ada.beside('Cy')];
    for (const week of range(5, 12)) ada.keep(`Week ${week}`, ['cat=purrs']);
    bo.keep('Week 99', ['cat=purrs']);
    expect(on(ada, '', 'Marks').lines).toEqual(['Nobody has played a list yet.']);
    on(bo, 'Test', 'Week 11').play('cat');
    on(cy, 'Test', 'Week 6').play('0');
    on(ada, 'More', 'Week 11').choose('Edit').edit('/add', 'dog');
    expect(on(ada, '', 'Marks').under('Marks')).toEqual([
      '|Week 6|Week 7|Week 8|Week 9|Week 10|Week 11',
      'Bo|-|-|-|-|-|1/1',
      'Cy|0/1|-|-|-|-|-',
    ]);
    expect(ada.under('Bo').slice(1)).toEqual(['Week 11|1/1|-|-|']);
    expect(ada.under('The lists').slice(-2)).toEqual([
      'Week 10: 1 word, no test yet.',
      `Week 11: 2 words, first tested on ${today}. Bo 1/1.`,
    ]);
  });

  test('tells of three hundred words, and says so if more than those were met', () => {
    const words = range(302).map((at) => `w${at}`);
    const ending = (met: number) => {
      const attempts = words.slice(0, met).map((word) => ({ word, moves: [], isWon: false }));
      return read(reportBlocks(pupilsOn(words, [{ name: 'Bo', attempts }]))).slice(-2);
    };
    expect([ending(300), ending(301)]).toEqual([
      ['w298|Missed: Bo.', 'w299|Missed: Bo.'],
      ['w299|Missed: Bo.', '2 more are in the CSV report.'],
    ]);
  });
});
