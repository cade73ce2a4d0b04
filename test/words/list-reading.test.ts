import { describe, expect, test } from 'vitest';
import { entryOf, isPhrase, isWord } from '../../source/words/lists/entry.ts';
import { listMarker, withoutAside, withoutMarkup } from '../../source/words/lists/markup.ts';
import { readList, whyNoWords } from '../../source/words/lists/read-list.ts';
import { isHeader } from '../../source/words/lists/table.ts';

const remarks: Record<string, string> = {
  'Each line was read as several words, with no meanings.': 'several',
  'The first word of each line was read as the word, and the rest as its meaning.': 'first word',
  'The line after each word was read as its meaning.': 'next line',
};

/** "word=meaning; word", then in brackets how it was read and the numbers of the lines skipped. */
function read(text: string): string {
  const { entries, notes } = readList(text.split('\n'));
  const pairs = entries.map(({ word, meaning }) => (meaning ? `${word}=${meaning}` : word));
  const said = notes.map((note) =>
    note.startsWith('Each row')
      ? 'pairs'
      : (remarks[note] ?? `skipped ${note.match(/(?<=\(line )\d+/g)}`),
  );
  return [pairs.join('; '), ...said.map((note) => `[${note}]`)].join(' ').trim();
}

function reads(cases: [text: string, reading: string][]): void {
  test.each(cases)('%j is read as %s', (text, reading) => {
    expect(read(text)).toBe(reading);
  });
}

describe('a word', () => {
  test.each(["dogs'", 'a'.repeat(30), `${'é-'.repeat(29)}é`])('may be %s', (text) => {
    expect(isWord(text)).toBe(true);
  });

  test.each(['', "'tis", 'well-', 'a--b', 'e.g', 'a'.repeat(31), 'é'.repeat(31)])(
    'is never %j',
    (text) => {
      expect(isWord(text)).toBe(false);
    },
  );

  test.each([
    ['up to date', true],
    ['once in a while', false],
    ['week 3', false],
    [`${'a'.repeat(15)} ${'b'.repeat(15)}`, true],
    [`${'a'.repeat(15)} ${'b'.repeat(16)}`, false],
  ])('%s is a phrase: %s', (text, is) => {
    expect(isPhrase(text)).toBe(is);
  });

  test('has a tidy meaning of bounded length, or none', () => {
    expect(entryOf('cat', ' a \t pet ')).toEqual({ word: 'cat', meaning: 'a pet' });
    expect(entryOf('cat', ' ')).toStrictEqual({ word: 'cat' });
    expect(entryOf('cat', 'a'.repeat(600)).meaning).toHaveLength(500);
  });
});

describe('markup', () => {
  test.each([
    [' plain ', 'plain'],
    ['[an otter](http://example.com) swims', 'an otter swims'],
    ['a<div class="x">b</div>c&nbsp;d<br/>', 'a b c d'],
    ['<span class="x">otter</span>[sound:otter.mp3]', 'otter'],
    ['**a** __b__ ``c``', 'a b c'],
    ['snake_case 1_000', 'snake_case 1_000'],
    ['1 < 2 > 0', '1 < 2 > 0'],
  ])('%j is %j', (text, bare) => {
    expect(withoutMarkup(text)).toBe(bare);
  });

  test.each(['12.', '12)  ', '12  ', '-  ', '▪ ', '- [X]', '1. [ ]  '])(
    '%j marks an item',
    (marker) => {
      expect(`${marker}otter`.replace(listMarker, '')).toBe('otter');
    },
  );

  test.each(['-ing', '12 34', '3D', 'a 1. b'])('%j has no marker', (text) => {
    expect(listMarker.test(text)).toBe(false);
  });

  test.each([
    ['otter  (noun)', 'otter'],
    ['otter[n.]', 'otter'],
    ['(an) otter (noun)', '(an) otter'],
    ['(an) otter', '(an) otter'],
  ])('%j without its aside is %j', (text, word) => {
    expect(withoutAside(text)).toBe(word);
  });
});

describe('a header', () => {
  const isHeaderOf = (...cells: string[]) => isHeader({ cells, line: { text: '', number: 1 } });

  test.each(
    'word words term terms front spelling spellings vocab vocabulary meaning meanings definition definitions translation translations clue clues hint hints français español'.split(
      ' ',
    ),
  )('may name a column %s', (name) => {
    expect([name, `x${name}`, `${name}x`].map((cell) => isHeaderOf('english', cell))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test.each([
    [['Spelling word', 'Week no'], true],
    [['#', 'word'], true],
    [['Word'], false],
    [['word', 'Wort'], true],
    [['word', 'Unit'], false],
    [['spellIng', 'Unit'], false],
    [['Word', 'a unit of language'], false],
    [['Otter', 'Meaning'], false],
  ])('%j is one: %s', (cells, is) => {
    expect(isHeaderOf(...cells)).toBe(is);
  });
});

describe('a table', () => {
  reads([
    [
      'Week 3,\nWord,Meaning\nice cream,\n42,a number\nyak,an ox',
      'ice cream; yak=an ox [skipped 1,4]',
    ],
    ['Word,Class,Meaning\notter,noun,animal', 'otter=animal'],
    ['Class,Word,Notes\nnoun,otter,shy', 'otter=shy'],
    ['English,German\ndog,Hund\ncat,Katze', 'dog=Hund; cat=Katze'],
    ['My list,\notter,an animal\nice cream,\nyak,', 'otter=an animal; yak [skipped 1,3]'],
    ['otter,\nyak,an ox', 'otter; yak=an ox'],
    ['ice cream,a cold food\notter (n.),an animal', 'ice cream=a cold food; otter=an animal'],
    ['1,otter,7,an animal\n2,42,8,a number', 'otter=an animal [skipped 2]'],
    ['otter,1\nmaple,2', 'otter; maple'],
    ['a,b,c,d,e\nf,g,h,i,42', 'a; b; c; d; e; f; g; h; i [several] [skipped 2]'],
    ['otter,,', 'otter'],
    ['otter,maple,yak\ntulip,,', 'otter; maple; yak; tulip [several]'],
    ['Hund,dog\nKatze,cat\nKuh,a cow', 'Hund=dog; Katze=cat; Kuh=a cow'],
    ['sep=;\notter;an animal\nyak;an ox', 'otter=an animal; yak=an ox'],
    ['#deck column:3\notter\tgroup #a: mammals', 'otter=group #a: mammals'],
    ['otter,"an\nanimal"\n\n42,a number\nyak,an ox', 'otter=an animal; yak=an ox [skipped 4]'],
    ['  "otter","an animal"  \n  "yak",a 6" ox', 'otter=an animal; yak=a 6" ox'],
    ['otter,an animal,1\nyak,"an ox, hairy"', 'otter=an animal; yak=an ox, hairy'],
    ['up to date,new\nout of date,old', 'up to date=new; out of date=old [pairs]'],
    ['#one\n#two\n#three\nyak,an ox', 'yak=an ox [skipped 1,2,3]'],
    ['"otter - shy",an animal\nyak,an ox', 'yak=an ox [skipped 1]'],
    ['otter;an animal\nMy list', 'otter=an animal [skipped 2]'],
    ['otter,an animal\nyak', 'otter=an animal; yak'],
    [
      'otter,an animal\nyak,an ox\nemu,a bird\nelk,a deer\nant,an insect\nWord,Meaning',
      'otter=an animal; yak=an ox; emu=a bird; elk=a deer; ant=an insect; Word=Meaning',
    ],
    [
      'Hund,dog\nKuh,cow\nEi,egg\nArm,arm\nReh,a deer',
      'Hund=dog; Kuh=cow; Ei=egg; Arm=arm; Reh=a deer',
    ],
    ['Word,Meaning\nyak,an ox\nice cream,', 'yak=an ox; ice cream'],
    ['Words,Week\nice cream,1', 'ice cream'],
    ['otter,maple', 'otter; maple [several]'],
    [
      'Week 3,\notter,maple,yak,elk,ant\ntulip,emu,oak,ash,fir',
      'otter; maple; yak; elk; ant; tulip; emu; oak; ash; fir [several] [skipped 1]',
    ],
    ['up to date ,new one\nout of date ,old one', 'up to date=new one; out of date=old one'],
  ]);
});

describe('a Markdown table', () => {
  reads([
    ['tulip\n| Meaning | Word |\n|--|--|\n| an ox | yak |\nmaple', 'tulip; yak=an ox; maple'],
    ['| yak | an ox \\| cow |\n| otter | an animal', 'yak=an ox \\| cow; otter=an animal'],
    ['tulip\n| Hund | dog |\n| Kuh | cow |', 'tulip; Hund=dog; Kuh=cow [pairs]'],
    ['|Hund|dog|\n|Kuh|cow|', 'Hund=dog; Kuh=cow [pairs]'],
  ]);
});

describe('typed lines', () => {
  reads([
    ['yak=ox\notter—animal\nmaple -- tree', 'yak=ox; otter=animal; maple=tree'],
    ['> otter\n>yak\n---\n## Week one', 'otter; yak'],
    ['**otter:** an animal\n**yak** an ox', 'otter=an animal; yak=an ox'],
    ['"otter"\n“yak” - an ox\nmaple;', 'otter; yak=an ox; maple'],
    ['otter (a river animal)\nyak (noun)', 'otter=a river animal; yak'],
    ['big: large, huge\nBig (adj.): large, huge', 'big=large, huge; Big=large, huge'],
    ['bus: coach, tram\nAsk: beg, pray', 'bus=coach, tram; Ask=beg, pray'],
    ['- otter ; yak | maple,', 'otter; yak; maple'],
    ['yak - an ox, or a cow\notter - shy, brown', 'yak=an ox, or a cow; otter=shy, brown'],
    ['12. otter, yak\n13. emu, elk', 'otter; yak; emu; elk'],
    ['  - otter, yak\n  - emu, elk', 'otter; yak; emu; elk'],
    [
      'otter is an animal, shy\nyak is an ox, hairy',
      'otter=is an animal, shy; yak=is an ox, hairy [first word]',
    ],
    ['otter, yak\nMy list', 'otter; yak [skipped 2]'],
    ['otter  - a half-wild pet:', 'otter=a half-wild pet:'],
    ['**otter:** shy\n**yak:**', 'otter=shy; yak'],
    ['**otter:**shy', 'otter=shy'],
    [
      'yak - an **ox**\nemu - a bird\nelk - a deer\n- ant',
      'yak=an ox; emu=a bird; elk=a deer; ant',
    ],
    ['Day one: yak\nemu - a.b, cd', 'emu=a.b, cd [skipped 1]'],
    ['eBooks: novels, comics', 'eBooks=novels, comics'],
    ['otter(a river animal)', 'otter=a river animal'],
    ['otter\nyak\nsay "emu"\n"elk"s', 'otter; yak [skipped 3,4]'],
  ]);
});

describe('a title', () => {
  reads([
    ['Spelling list: week 3\notter\nyak', 'otter; yak [skipped 1]'],
    ['ice cream: a cold food', 'ice cream=a cold food'],
    ['otter\nice cream: a cold food', 'otter; ice cream=a cold food'],
    ['- ice cream: a cold food\notter\nyak', 'ice cream=a cold food; otter; yak'],
    ['Note: learn these\n- otter\n- yak', 'otter; yak [skipped 1]'],
    ['Note: learn these\n**otter**\n**yak**', 'otter; yak [skipped 1]'],
    ['otter: an animal\n- yak', 'otter=an animal; yak'],
    ['maple\n- otter\n- yak', 'maple; otter; yak'],
    ['Learn these.\nDo it now.\nNote: by Friday\n- otter\n- yak', 'otter; yak [skipped 1,2,3]'],
  ]);
});

describe('headings', () => {
  reads([
    ['# Animals\nLearn these.\notter', 'otter [skipped 2]'],
    ['# Animals\nLearn these.', '[skipped 2]'],
    ['# Animals\nLearn these.\notter\n# Trees\nAnd these.\nmaple', 'otter; maple [skipped 2,5]'],
    ['# Week one\nLearn these.\n# Week two\nAnd these.', '[skipped 2,4]'],
    [
      '# Glossary\nLearn these.\n## otter\nAn animal.\n## yak\nAn ox.\n## End',
      'otter=An animal.; yak=An ox. [next line] [skipped 2]',
    ],
  ]);
});

describe('words with only spaces between', () => {
  reads([
    ['otter maple  yak', 'otter; maple; yak [several]'],
    ['otter an animal\nyak  an ox', 'otter=an animal; yak=an ox [first word]'],
    ['OTTER river animal\nYAK hairy ox.', 'OTTER=river animal; YAK=hairy ox. [first word]'],
    ['OTTER MAPLE\nYAK TULIP', 'OTTER; MAPLE; YAK; TULIP [several]'],
    ['Otter maple\nYak tulip', 'Otter; maple; Yak; tulip [several]'],
    ['otter 12\nyak 7', 'otter; yak [first word]'],
    ['the otter\nthese yaks', 'the; otter; these; yaks [several]'],
    ['otter maple\nyak 7', 'otter; maple [several] [skipped 2]'],
    ['My list\notter', 'otter [skipped 1]'],
    ['My list\nweek one\notter', 'otter [skipped 1,2]'],
    ['Learn these.\nDo it now!', '[skipped 1,2]'],
    ['A1 otter\nB2 yak', '[skipped 1,2]'],
    ['Otter maple. yak\nYak tulip. emu', 'Otter=maple. yak; Yak=tulip. emu [first word]'],
    ['OTTER Mammal\nYAK An', 'OTTER=Mammal; YAK=An [first word]'],
    ['OTTER RIVER mammal\nYAK HAIRY ox', 'OTTER=RIVER mammal; YAK=HAIRY ox [first word]'],
    ['otter DNA yak\nemu RNA elk', 'otter; DNA; yak; emu; RNA; elk [several]'],
    ['ton otter\nfin yak', 'ton; otter; fin; yak [several]'],
  ]);
});

describe('a meaning on the next line', () => {
  reads([
    ['otter\nAn animal.\nyak', 'otter; yak [skipped 2]'],
    ['a\nAn A.\nb\nA B.\nc', 'a; b; c [skipped 2,4]'],
    ['a\nAn A.\nb\nA B.\nc\nA C.\nd', 'a=An A.; b=A B.; c=A C.; d [next line]'],
    ['a\nAn A.\nb\nA B.\nc - see\nA C.', 'a=An A.; b=A B.; c=see [next line] [skipped 6]'],
    ['otter\n12\nyak\n7', 'otter; yak [skipped 2,4]'],
    ['otter\n# Week one\nyak\n# Week two', 'otter; yak'],
    ['otter\n\nAn animal.\n\nyak\n\nAn ox.', 'otter=An animal.; yak=An ox. [next line]'],
  ]);
});

test('a run of over thirty letters is skipped, even among plain words', () => {
  expect(read(`otter\n${'a'.repeat(31)}`)).toBe('otter [skipped 2]');
});

test('five skipped lines are named, and the rest counted', () => {
  const notesOf = (count: number) => readList(['otter', ' ', ...Array(count).fill(' ? ')]).notes;
  const named = [3, 4, 5, 6, 7].map((line) => `"?" (line ${line})`).join(', ');
  expect([...notesOf(5), ...notesOf(7)]).toEqual([
    `Skipped 5 lines: ${named}.`,
    `Skipped 7 lines: ${named} and 2 more.`,
  ]);
});

test('a list with no words is described by its first line', () => {
  expect(whyNoWords('week', [' ', ' 42 '])).toContain(
    'week holds no words. Its first line is "42".',
  );
  expect(whyNoWords('week', [' '])).toContain('It is empty.');
});
