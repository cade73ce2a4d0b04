import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLetters } from '../../source/words/letters.ts';
import { readList } from '../../source/words/lists/read-list.ts';
import { lettersOf, marksIn } from '../../source/words/spelling.ts';

const read = (text: string) => readList(text.split('\n'));
const pairs = (text: string) =>
  read(text).entries.map(({ word, meaning }) => (meaning ? `${word}=${meaning}` : word));

const withMeanings = ['otter=a river animal', 'maple=a tree, with sap'];

test.each([
  [
    'flash cards',
    '#separator:tab\n#html:true\notter\ta <b>river</b> animal\tweek1\nmaple\ta tree,<br>with sap\tweek1',
  ],
  ['a spreadsheet', 'Word,Meaning,Week\notter,a river animal,1\n,,\n"maple","a tree, with sap",1'],
  [
    'one with semicolons and a title',
    'Week 3;;\nNo.;Term;Definition\n1;otter;a river animal\n2;maple;a tree, with sap',
  ],
  ['one with its columns swapped', 'Meaning,Word\na river animal,otter\n"a tree, with sap",maple'],
  ['one with numbers and no header', '1,otter,a river animal\n2,maple,"a tree, with sap"'],
  ['one with a line break in a cell', 'otter,"a river\nanimal"\nmaple, "a tree, with sap"'],
  [
    'dashes, under a title',
    'Spelling list: week 3\n\n1. otter - a river animal\n2) maple – a tree, with sap',
  ],
  ['colons and equals signs', 'otter: a river animal\nmaple (noun) = a tree, with sap'],
  [
    'Markdown',
    '# Glossary\n\nLearn these by Friday.\n\n- **otter**: a river animal\n* __maple__ a tree, with sap',
  ],
  [
    'a Markdown table',
    '## Nature\n| Name | What it is |\n|---|:-:|\n| `otter` | a river animal |\n| maple | a tree, with sap |',
  ],
  ['meanings on the next line', '**otter**\na river animal\n\nmaple\n: a tree, with sap'],
  ['words as headings', '# Glossary\n## otter\na river animal\n## maple\na tree, with sap'],
  ['a chat answer', '```txt\notter\u00a0- a river\u00a0animal\nmaple - a tree, with sap\n```'],
  ['a terminal log', '\x1b[1motter\x1b[0m\ta river animal\0\nmaple\ta tree, with sap'],
  ['meanings first, with no header', 'a river animal\totter\na tree, with sap\tmaple'],
  ['a title of one word', 'Nature\t\notter\ta river animal\nmaple\ta tree, with sap'],
  ['a space and then the meaning', 'otter a river animal\nmaple a tree, with sap'],
])('%s gives words with their meanings', (_, text) => {
  expect(pairs(text)).toEqual(withMeanings);
});

test.each([
  ['commas', 'otter, maple, tulip\nwalnut, badger'],
  ['commas and full stops', 'otter, maple, tulip.\nwalnut, badger.'],
  ['commas and one odd cell', 'otter, maple, tulip\nwalnut, 42, badger'],
  ['spaces', 'otter maple tulip\nwalnut badger'],
  ['tabs', 'otter\tmaple\ttulip\nwalnut\tbadger\t'],
  ['one line', 'otter,maple,tulip,walnut,badger'],
  ['labelled lines', 'Week 1: otter, maple, and tulip.\nAnimals: walnut, badger'],
  [
    'sentences between',
    'Practise these at home.\notter\nmaple\ntulip\nNow try some harder ones!\nwalnut\nbadger',
  ],
  [
    'tick boxes and links',
    '- [ ] otter\n- [x] [maple](http://example.com)\n- *tulip*\n- walnut (n.)\n- badger,',
  ],
  ['a header and one column', 'Word,Week\notter,1\nmaple,1\ntulip,2\nwalnut,2\nbadger,3'],
])('%s give just the words', (_, text) => {
  expect(pairs(text)).toEqual(['otter', 'maple', 'tulip', 'walnut', 'badger']);
});

test('two columns of single words are translations, and the player is told so', () => {
  const text = 'Hund,dog\nGröße,size\nder Apfel,apple';
  expect([pairs(text), read(text).notes]).toEqual([
    ['Hund=dog', 'Größe=size', 'der Apfel=apple'],
    ['Each row was read as a word and its meaning: "Hund" means "dog".'],
  ]);
  expect(pairs('dog\tHund\tnoun\ncat\tKatze\tnoun\nrun\tlaufen\tverb')).toEqual([
    'dog=Hund',
    'cat=Katze',
    'run=laufen',
  ]);
});

test('long meanings may come before their words', () => {
  expect(pairs('a tree with sweet sap\tmaple\na flower like a cup\ttulip')).toEqual([
    'maple=a tree with sweet sap',
    'tulip=a flower like a cup',
  ]);
});

test('rows of phrases are entries, though only one row has a single word', () => {
  expect(pairs('der Hund,the dog\ndie Katze,the cat\nlaufen,run')).toEqual([
    'der Hund=the dog',
    'die Katze=the cat',
    'laufen=run',
  ]);
  expect(pairs('ice cream,a cold food\nhot dog,a sausage\notter,')).toEqual([
    'ice cream=a cold food',
    'hot dog=a sausage',
    'otter',
  ]);
});

test('a word that only ends like a plural is no category', () => {
  expect(pairs('Cross: angry, mad\nFamous: known, noted')).toEqual([
    'Cross=angry, mad',
    'Famous=known, noted',
  ]);
});

test('a quote that is never closed swallows no rows', () => {
  expect(pairs('inch\t"a unit\nfoot\ttwelve of them')).toEqual([
    'inch="a unit',
    'foot=twelve of them',
  ]);
});

test("a meaning's escapes are defused, and a title is named", () => {
  const { entries, notes } = read('Spelling list: week 3\n1. otter - a \x1b[2Janimal\n2. tulip');
  expect([entries[0]?.meaning, notes]).toEqual([
    'a \ufffd[2Janimal',
    ['Skipped 1 line: "Spelling list: week 3" (line 1).'],
  ]);
});

test.each([
  ["didn't", 'didnt', { 4: "'" }],
  ['won’t', 'wont', { 3: '’' }],
  ['mother-in-law', 'motherinlaw', { 6: '-', 8: '-' }],
  ['Größe', 'größe', {}],
])('%s is a word, typed as %s', (word, letters, marks) => {
  expect([pairs(word), lettersOf(word), marksIn(word)]).toEqual([[word], letters, marks]);
});

test('any text is read without a fault, into words that can be played', () => {
  const unit = fc.constantFrom(...'ab É\t\n\n,;:"|#*-=1.([<', ' - ', '**', '\x1b');
  const property = fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), (text) => {
    expect(read(text).entries.filter(({ word }) => !isLetters(lettersOf(word)))).toEqual([]);
  });
  fc.assert(property, { seed: 13, numRuns: 3000 });
});
