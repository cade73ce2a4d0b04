import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { longestChainLength } from '../source/games/precaution/solver.ts';
import { maxWordLength, sortLetters } from '../source/words/letters.ts';
import { WordList } from '../source/words/word-list.ts';
import { builtInLexicon, defining } from './support/english.ts';
import { lexiconOf } from './support/rounds.ts';

const dictFolder = new URL('../dict/en/', import.meta.url);

function read(path: string): string {
  return readFileSync(new URL(path, dictFolder), 'utf8');
}

function load(name: string): WordList {
  return new WordList(Buffer.from(read(`${name}.txt`)));
}

function split(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

function outside(list: WordList, words: readonly string[]): string[] {
  return words.filter((word) => !list.has(word));
}

function inside(list: WordList, words: readonly string[]): string[] {
  return words.filter((word) => list.has(word));
}

function* arrangements(letters: string): Generator<string> {
  if (letters === '') yield '';
  for (const first of new Set(letters)) {
    for (const rest of arrangements(letters.replace(first, ''))) yield first + rest;
  }
}

const accepted = load('accepted');
const blocked = load('blocked');
const common = load('common');

describe.each([
  { name: 'accepted', fewest: 240_000, shortest: 2, longest: maxWordLength },
  { name: 'blocked', fewest: 2_000, shortest: 2, longest: maxWordLength },
  { name: 'common', fewest: 48_000, shortest: 2, longest: maxWordLength },
  { name: 'familiar', fewest: 9_000, shortest: 2, longest: maxWordLength },
  { name: 'easy', fewest: 500, shortest: 4, longest: 5 },
  { name: 'normal', fewest: 1_500, shortest: 6, longest: 7 },
  { name: 'hard', fewest: 1_500, shortest: 8, longest: 10 },
  { name: 'sources', fewest: 400, shortest: 9, longest: 11 },
])('$name.txt', ({ name, fewest, shortest, longest }) => {
  const list = load(name);
  const words = list.all();

  test(`has at least ${fewest} words, each of ${shortest} to ${longest} letters`, () => {
    const shape = new RegExp(`^[a-z]{${shortest},${longest}}$`);
    expect(words.length).toBeGreaterThanOrEqual(fewest);
    expect(words.filter((word) => !shape.test(word))).toEqual([]);
  });

  test('is sorted, without repeats, and ends its last line, as searching in place needs', () => {
    expect(words.filter((word, index) => word <= (words[index - 1] ?? ''))).toEqual([]);
    expect(list.bytes.toString().endsWith('\n')).toBe(true);
  });
});

describe('accepted words', () => {
  test.each([
    ['modern words', 'wifi zen emoji selfie blog vlog podcast hashtag sudoku email app'],
    ['words newer than SCOWL', 'cyber umami roadmap probiotic keychain passcode jetpack naptime'],
    ['forms of those', 'roadmaps probiotics cosplaying rewatched decluttering crowdsources'],
    ['short words of word games', 'qi ok ew za xi xu jo aa hm mm sh cwm qat zax'],
    ['regional spellings', 'color colour realize realise gray grey tire tyre'],
    ['words that lose an accent', 'cafe naive jalapeno fiancee'],
    ['blocked words, which are legal when typed', 'rape porn crap'],
  ])('include %s', (_kind, words) => {
    expect(outside(accepted, split(words))).toEqual([]);
  });

  test('leave out names, abbreviations and nonsense', () => {
    expect(inside(accepted, split('london europe kb lm ms cpu dkl ch st trecapn'))).toEqual([]);
  });
});

describe('common words', () => {
  test('are accepted and never blocked', () => {
    expect(outside(accepted, common.all())).toEqual([]);
    expect(inside(common, blocked.all())).toEqual([]);
  });

  test.each(['familiar', 'easy', 'normal', 'hard', 'sources'])('include all of %s', (name) => {
    expect(outside(common, load(name).all())).toEqual([]);
  });

  test.each([
    ['words that are often said', 'backyard doorbell sushi campfire yep nope geek screenplay'],
    ['words that children know', 'meerkat seagull donut superhero popsicle treehouse triceratops'],
    ['forms of those', 'doorbells backyards meerkats ospreys slurped'],
    ['British twins of those', 'moisturiser stabiliser sanitised neutralisation'],
  ])('include %s', (_kind, words) => {
    expect(outside(common, split(words))).toEqual([]);
  });

  test.each([
    ['words that are often said only as names', 'hank brad sawyer tucker mack chandler troy'],
    ['fragments', 'em eta mi tho thru hoc situ'],
    ['obscure words that happen to be used', 'chasuble calliope abeam yardarm purl'],
    ['adult words', 'cannabis vasectomy hickey lube paramour'],
    ['forms that nobody says', 'properest cunninger superbest woodener scubaed'],
  ])('leave out %s', (_kind, words) => {
    expect(inside(common, split(words))).toEqual([]);
  });

  test('of two letters are only those that everyone knows', () => {
    expect(common.all().filter((word) => word.length === 2)).toEqual(
      split(`ad ah am an as at ax be by do eh ex go ha he hi id if in is it ma me my no of oh on or
        ow ox pa pi so to uh um up us we`),
    );
  });
});

describe('blocked words', () => {
  test.each([
    ['slurs', 'nigger kike chink spic wop coon paki faggot dyke tranny retard spastic gypsy squaw'],
    ['obscenities', 'fuck shit cunt piss twat wank arse asshole bitch bastard bollocks'],
    ['sexual terms', 'sex porn orgasm dildo penis vagina whore slut erotic masturbate'],
    ['sexual violence', 'rape rapist incest molest paedophile pedophile grope'],
    ['inflections', 'raped rapes raping cunts shitting shittiest whores sluttier orgies penises'],
    ['compounds', 'motherfuckers bullshitter dickheads shitload whorehouses cocksuckers'],
    ['spellings that only a shuffle would make', 'fuk kunt phuk nigr wtf kkk'],
    ['rare slurs', 'jew jews nitchie sannup siwash octaroon reffo cholo dykey'],
    ['drug slang', 'ganja spliff doobie toke toking reefer stoner pothead junkies meth'],
    ['rare sexual terms', 'dildoe jissom orgiast hetaera swive prossie'],
    ['those in "precaution"', 'rape cunt porn crap erotic erotica ponce cretin recta'],
  ])('include %s', (_kind, words) => {
    expect(outside(blocked, split(words))).toEqual([]);
  });

  test.each([
    ['that hold a blocked word', 'class analysis grape therapist cocktail title scrap raccoon'],
    ['that a source list names', 'taco shrimp welfare pirate kumquat beanbag queen tool jigs suit'],
    ['with a rare coarse sense', 'dike dikes pouf poufs sod puss wuss crappies'],
    ['that look like an inflection', 'tested assessed cunning pudding spiced butter japes yoked'],
    ['that a pattern nearly matches', 'shiitake niggle sclerotic saltwater snigger mishit'],
    ['that name people neutrally', 'gay lesbian bisexual homosexual transgender black jewish'],
  ])('leave out innocent words %s', (_kind, words) => {
    expect(inside(blocked, split(words))).toEqual([]);
  });
});

describe('familiarity', () => {
  const score = (word: string) => builtInLexicon.familiarity(word);
  const familiar = load('familiar');

  test('is a sorted table of common words and their scores', () => {
    const rows = load('familiarity').all();
    expect(rows.filter((row) => !/^[a-z]+ [2-7]\.\d$/.test(row))).toEqual([]);
    expect(rows.filter((row, index) => row <= (rows[index - 1] ?? ''))).toEqual([]);
    expect(
      outside(
        common,
        rows.map((row) => row.slice(0, -4)),
      ),
    ).toEqual([]);
    expect(rows.filter((row) => score(row.slice(0, -4)) !== Number(row.slice(-3)))).toEqual([]);
  });

  test('is above 0 for common words and no others', () => {
    expect(common.all().filter((word) => !(score(word) > 0))).toEqual([]);
    expect(['qat', 'crap', 'carter', 'trecapn', '', 'cat 4'].map(score)).toEqual([
      0, 0, 0, 0, 0, 0,
    ]);
  });

  test.each([
    ['frequency', 'the water rabbit frugal eon'],
    ['what children know, though it is seldom written', 'acorn alibi'],
    ['the base of a plural', 'giraffes tangent'],
    ['use as a word, not as a name', 'otter martin'],
    ['use as a word, not as a name', 'petal peter'],
    ['how often a form itself is said', 'jumped peopled'],
  ])('orders words by %s: %s', (_rule, words) => {
    const scores = split(words).map(score);
    expect(scores).toEqual([...new Set(scores)].sort((one, other) => other - one));
  });

  test('is the same for a British spelling as for its twin', () => {
    expect(split('colour realise centre').map(score)).toEqual(
      split('color realize center').map(score),
    );
  });

  test('is level in a dictionary that has no table', () => {
    const lexicon = lexiconOf(['cat', 'cats'], ['crap']);
    expect(split('cat cats crap dog').map((word) => lexicon.familiarity(word))).toEqual([
      2, 2, 0, 0,
    ]);
  });

  test("is 0 for a word that a player's own dictionary lacks", () => {
    const lexicon = builtInLexicon.with({
      accepted: () => WordList.of(['cat']),
      list: load,
      openGrammar: defining(),
      file: { path: 'words.txt', fingerprint: 'abcd' },
    });
    expect([lexicon.familiarity('cat'), lexicon.familiarity('dog')]).toEqual([score('cat'), 0]);
  });

  test('decides the familiar words, which a child of ten knows', () => {
    expect(familiar.all()).toEqual(common.all().filter((word) => score(word) >= 3.7));
    expect(outside(familiar, split('giraffe pancake grandma sneeze crayons'))).toEqual([]);
    expect(inside(familiar, split('verbose syntax homicide subroutine vodka'))).toEqual([]);
  });
});

describe('Scramble answers', () => {
  const answers = ['easy', 'normal', 'hard'].flatMap((level) => load(level).all());

  test('each have an arrangement that spells no word', () => {
    const canBeScrambled = (answer: string) => {
      for (const row of arrangements(answer)) {
        if (!accepted.has(row) && !blocked.has(row)) return true;
      }
      return false;
    };
    expect(answers.filter((answer) => !canBeScrambled(answer))).toEqual([]);
  });

  test('are well known at normal, and not the very first words at hard', () => {
    const unfit = split('verbose tangent theorem inertia verdict birthday computer');
    expect(unfit.filter((word) => answers.includes(word))).toEqual([]);
    expect(outside(load('normal'), split('giraffe volcano weekday'))).toEqual([]);
  });

  test('leave out grim words and plain inflections', () => {
    const unfit = split(
      'kill dead beer murder suicide cancer torture cats walked running happiest',
    );
    expect(unfit.filter((word) => answers.includes(word))).toEqual([]);
  });
});

describe('Precaution sources', () => {
  const sources = load('sources').all();

  test('are never anagrams of each other', () => {
    expect(new Set(sources.map(sortLetters)).size).toBe(sources.length);
  });

  test('each make many common words, few of which end a chain', () => {
    const poor = sources.filter((source) => {
      const words = common.formable(source, 3);
      const firstLetters = new Set(words.map((word) => word.charAt(0)));
      const deadEnds = words.filter((word) => !firstLetters.has(word.slice(-1)));
      return words.length < 150 || deadEnds.length > 0.05 * words.length;
    });
    expect(poor).toEqual([]);
  });
});

describe('daily pools', () => {
  const linesOf = (pool: string) => read(`daily/${pool}.txt`).trimEnd().split('\n').map(split);
  const levels = ['easy', 'normal', 'hard'];

  test.each([...levels, 'sources'])('%s deals only accepted words that are not blocked', (pool) => {
    const words = linesOf(pool).map(([word = '']) => word);
    expect(outside(accepted, words)).toEqual([]);
    expect(inside(blocked, words)).toEqual([]);
  });

  test.each(levels)('%s jumbles each answer into a row that spells no word', (pool) => {
    const faulty = linesOf(pool).filter(
      ([answer = '', jumble = '']) =>
        sortLetters(answer) !== sortLetters(jumble) || accepted.has(jumble) || blocked.has(jumble),
    );
    expect(faulty).toEqual([]);
  });

  test('marathon has no summit that the common words cannot reach', () => {
    const tooHigh = linesOf('marathon').filter(
      ([source = '', summit]) => longestChainLength(common.formable(source, 3)) < Number(summit),
    );
    expect(tooHigh).toEqual([]);
  });
});

describe('licences', () => {
  const wordfreqCredits = /^#.*Copyright 2022 Robyn Speer.*CC BY-SA 4\.0.*SUBTLEX/s;

  test.each(['en', 'es', 'fr'])(
    "the frequencies of %s start with wordfreq's credits",
    (language) => {
      expect(/^(#.*\n)*/.exec(read(`../edits/${language}/frequencies.tsv`))?.[0]).toMatch(
        wordfreqCredits,
      );
    },
  );

  test.each(
    ['en', 'es', 'fr'].flatMap((language) =>
      ['common', 'short-common', 'familiar', 'familiarity'].map((list) => `../${language}/${list}`),
    ),
  )('%s has them on a line that is no word', (name) => {
    const [credits = '', ...lines] = read(`${name}.txt`).trimEnd().split('\n');
    expect(credits).toMatch(wordfreqCredits);
    expect(load(name).all()).toEqual(lines);
    expect(load(name).has(credits)).toBe(false);
  });

  test('each one that the manifest names is shipped', () => {
    const notices = {
      MIT: '../../LICENSE',
      WordNet: '../licences/wordnet.txt',
      'LicenseRef-SCOWL': '../licences/scowl.txt',
    };
    const files = new Map(Object.entries(notices));
    const { license } = JSON.parse(read('../../package.json'));
    expect(license).toContain('MPL-1.1');
    for (const id of license.split(' AND '))
      expect(read(files.get(id) ?? `../licences/texts/${id}.txt`).length, id).toBeGreaterThan(1000);
  });

  test('are plain text that a terminal can show', () => {
    for (const file of readdirSync(new URL('../licences/', dictFolder), {
      recursive: true,
      encoding: 'utf8',
    }).filter((name) => name.endsWith('.txt'))) {
      expect(read(`../licences/${file}`), file).not.toMatch(/[^\n\t\P{Cc}]|\ufffd/u);
    }
  });

  test.each([
    ['scowl', 'Kevin Atkinson'],
    ['scowl', 'J Ross Beresford'],
    ['wordnet', 'Princeton University'],
    ['cuss', 'Titus Wormer'],
    ['naughty-words', 'Shutterstock'],
    ['wordfreq', 'Copyright 2022 Robyn Speer'],
    ['wordfreq', 'Marc Brysbaert'],
  ])('%s credits %s', (name, holder) => {
    expect(read(`../licences/${name}.txt`)).toContain(holder);
  });
});
