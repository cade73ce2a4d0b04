import { readdirSync, readFileSync, statSync } from 'node:fs';
import { groupBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { describe, expect, test, vi } from 'vitest';
import { games } from '../../source/games/index.ts';
import { dailyLine } from '../../source/storage/built-in/daily-pools.ts';
import { builtIn, languages } from '../../source/storage/built-in/dictionaries.ts';
import {
  dictBytes,
  dictPath,
  dictTable,
  readDictFile,
} from '../../source/storage/package-files.ts';
import { Computer } from '../support/computer.tsx';
import { begin, deals } from '../support/rounds.ts';
import { howMany, report, scratchFile } from '../support/scratch.ts';

const codeIn = (out: string) => out.match(/challenge \w+/g)?.at(-1) ?? '';

test('the languages leave 1 MB of a 30 MB package for the program', () => {
  const files = languages().flatMap((id) =>
    readdirSync(dictPath(id), { recursive: true }).map((file) => dictPath(`${id}/${file}`)),
  );
  expect(sumBy(files, (file) => statSync(file).size)).toBeLessThan(29e6);
});

describe.each(languages())('the files of %s', (id) => {
  test.each(['accepted', 'common'])('have its %s words of up to 6 letters apart too', (list) => {
    expect(readDictFile(`${id}/short-${list}.txt`)).toBe(
      readDictFile(`${id}/${list}.txt`).replace(/^[^#\n].{6,}\n/gm, ''),
    );
  });

  test('give, read in parts by their noted places, the lines under each letter', () => {
    const noted = Object.keys(JSON.parse(readDictFile(`${id}/places.json`)));
    expect(noted).toEqual(expect.arrayContaining([`${id}/accepted.txt`, `${id}/common.txt`]));
    for (const name of noted) {
      const lines = readFileSync(dictPath(name), 'latin1').match(/.*\n/g) ?? [];
      const wrong = Object.entries(groupBy(lines, (line) => line.charAt(0)))
        .filter(([initial, own]) => dictTable(name).under(initial) !== own.join(''))
        .map(([initial]) => `${name}: ${initial}`);
      expect(wrong).toEqual([]);
    }
  });
});

describe.each(languages().filter((id) => id !== 'en'))('%s', (id) => {
  const lexicon = builtIn(id);
  const linesOf = (pool: string) => readDictFile(`${id}/daily/${pool}.txt`).trimEnd().split('\n');

  test('every common word is accepted, unblocked and glossed, and its spelling folds back to it', () => {
    const faulty = lexicon
      .pool('common')
      .filter(
        (word) =>
          !lexicon.has(word) ||
          lexicon.isBlocked(word) ||
          !lexicon.meaning(word) ||
          lexicon.fold(lexicon.spell(word)) !== word,
      );
    expect(faulty).toEqual([]);
  });

  test('every answer is a base form, and every daily word is common and comes once in 500 days', () => {
    const answers = ['easy', 'normal', 'hard'].flatMap((level) => lexicon.pool(level));
    expect(answers.filter((word) => lexicon.meaning(word)?.startsWith('('))).toEqual([]);
    for (const pool of ['easy', 'normal', 'hard', 'sources', 'marathon']) {
      const words = linesOf(pool).map((line) => line.split(' ')[0] ?? '');
      expect([
        new Set(words).size,
        words.filter((word) => lexicon.familiarity(word) === 0),
      ]).toEqual([words.length, []]);
      expect(words.length).toBeGreaterThan(pool === 'easy' ? 800 : 500);
    }
  });

  test.each(games)('$title can be played by its hints, and reviewed', (game) => {
    for (const puzzle of deals(game, { random: true }, id, howMany(8, 200), lexicon)) {
      const { round, enter, review } = begin(game, puzzle, lexicon);
      while (!round.result && round.played.length < 5) {
        round.hint();
        const word = round.moves.at(-1)?.word ?? '';
        enter(lexicon.spell(word));
        expect(round.played.at(-1)).toBe(word);
      }
      expect(review().details).not.toBe('');
    }
  });

  test("Dabble's bag follows the language's letters", () => {
    const { bag, points } = lexicon.tiles();
    report(`${id}, tiles`, bag.length);
    expect([bag.includes('w'), points.e, bag.split('e').length > 12]).toEqual([false, 3, true]);
  });

  test('a daily set extends the streak, and keeps its own form, bests and rivals', async () => {
    const computer = new Computer();
    const answer = dailyLine('easy', { date: '2026-06-15', language: id }).split(' ')[0] ?? '';
    const { out } = await computer.run(`daily --language ${id}`, 'exit', answer, '0', '0', '0');
    expect(out).toMatch(
      new RegExp(`daily 2026-06-15 · ${lexicon.facts.name} · \\d+/100 · streak 1`),
    );
    const [own, english] = [
      await computer.json(`stats --json --language ${id}`),
      await computer.json('stats --json'),
    ];
    expect([own.games.scramble.form, english.games.scramble.form, english.streak.current]).toEqual([
      33,
      null,
      1,
    ]);
    expect((await computer.run('daily')).out).toContain('round 1 of 5');

    const friend = new Computer();
    expect((await friend.run(codeIn(out), 'exit', answer, '0', '0', '0')).out).toContain(
      'Level with guest',
    );
  });
});

test('in Spanish, accents need not be typed but Ñ is a letter', async () => {
  const { out } = await new Computer().run(
    'precaution --language es --word compañero',
    'caño',
    'opera',
    'ano',
    'AÑO',
    'óPerá',
    'exit',
  );
  expect(out).toMatch(/caño: .*opera: .*there is no N.*año: year.*already found/s);
  const play = begin(
    games[1] as (typeof games)[number],
    { mode: 'easy', letters: 'oñin', answer: 'niño' },
    builtIn('es'),
  );
  expect([play.enter('nino').startsWith('Not that'), play.enter('niño')]).toEqual([
    true,
    'Correct!',
  ]);
});

test('a word is shown as it is spelled, and an inflection names its base', async () => {
  const computer = new Computer();
  expect(
    (await computer.json('solve fenetre --game scramble --language fr --json')).words,
  ).toContain('fenêtre');
  expect((await computer.run('solve arbol --language es')).out).toContain('árbol');
  expect((await computer.run('define COEUR --language fr')).out).toBe('cœur\n1. noun: heart\n');
  expect((await computer.run('define côte --language fr')).out).toMatch(/^côte\n1\. noun: coast/);
  expect(builtIn('es').meaning('comieron')).toBe('(comer) to eat');
  const placed = await computer.run(
    'dabble --language fr --rack caetrismlonuepdaeist',
    'ca',
    'ete',
  );
  expect(placed.out).toMatch(/So far: ça \d+, été \d+\./);
  const { out } = await computer.run('precaution --language fr --word fenêtre', 'ete', 'exit');
  expect(out).toMatch(/été: .*1 word found:\nété.*fenêtre/s);
});

test('a save, a code and a missed word keep their language', async () => {
  const computer = new Computer();
  await computer.run('precaution --language es', 'precio');
  const { out } = await computer.run('resume', 'ocupar', 'exit');
  expect(out).toContain('ocupar: to take up');
  expect((await new Computer().run(codeIn(out), 'cuerpo')).out).toContain('cuerpo: body');

  await computer.run('define arbol --language es --keep');
  expect((await computer.run('scramble --practice', 'arbol')).out).toMatch(
    /Clue: tree.*Right: árbol/s,
  );
});

test("a list is in the language that it was given, or that its words show, whatever the player's", async () => {
  const computer = new Computer();
  await computer.run(`list add given ${scratchFile('pain')} --language fr`);
  await computer.run(`list add shown ${scratchFile('perro\nárbol\nniño')}`);
  expect((await computer.run('scramble --list given')).out).toContain('Clue: bread');
  expect((await computer.run('scramble --list shown')).out).toContain('Clue: dog');
});

test("a player's setting is the default, and an unknown language is refused in one line", async () => {
  const computer = new Computer();
  computer.player('Ada').update((own) => ({ ...own, settings: { language: 'fr' } }));
  expect((await computer.run('define chat')).out).toContain('cat');
  expect((await computer.run('define chat --language en')).out).toContain('talk');
  expect(await computer.run('scramble --language ../en')).toEqual({
    status: 2,
    out: '',
    error: 'wordtui: There is no language "../en". The languages are en, es and fr.\n',
  });
});

test('playing English reads nothing of another language', async () => {
  const spies = [dictBytes, dictTable, readDictFile].map(({ cache }) => vi.spyOn(cache, 'has'));
  await new Computer().run('', 'daily', 'exit', '0', '0', '0', '0', 'quit');
  const files = spies.flatMap(({ mock }) => mock.calls.map(([file]) => String(file)));
  for (const spy of spies) spy.mockRestore();
  expect([files.length > 0, files.filter((file) => !file.startsWith('en/'))]).toEqual([true, []]);
});

test.each([
  ['es', 'pingüinos', 'penguin'],
  ['fr', 'grammes', 'gram'],
])('%s has %s, which its Hunspell dictionary lacks', async (language, word, gloss) => {
  expect((await new Computer().run(`--language ${language} define ${word}`)).out).toContain(gloss);
});

const defined = async (language: string, word: string) =>
  (await new Computer().run(`--language ${language} define ${word}`)).out;

test.each([
  ['verte', '(ver) to see'],
  ['decirle', '(decir) to say; to tell'],
  ['cállate', '(callarse) to be quiet'],
  ['despiértate', '(despertarse) to wake up'],
  ['levantarse', 'to get up'],
  ['levantarme', '(levantarse) to get up'],
  ['ayúdalo', '(ayudar) to help'],
  ['dámelo', '(dar) to give'],
  ['anduvimos', '(andar) to walk'],
  ['tenés', '(tener) to have'],
  ['gatitos', '(gatito) kitten'],
  ['palta', 'avocado'],
  ['brócoli', 'broccoli'],
  ['servilleta', 'napkin'],
  ['poderes', '(poder) power'],
])('Spanish accepts %s, which is "%s"', (word, meaning) => {
  const lexicon = builtIn('es');
  const tiles = lexicon.fold(word);
  expect([lexicon.has(tiles), lexicon.spell(tiles), lexicon.meaning(tiles)]).toEqual([
    true,
    word,
    meaning,
  ]);
});

test.each([
  ['es', 'comieramos', '(comer) to eat'],
  ['es', 'plancharan', '(planchar) to iron'],
  ['fr', 'mangeons', '(manger) to eat'],
  ['fr', 'chantassions', undefined],
  ['fr', 'finissiez', '(finir) to finish'],
])('%s: %s is not common, and has a meaning if it is accepted', (language, word, meaning) => {
  const lexicon = builtIn(language);
  expect([lexicon.familiarity(word), lexicon.has(word), lexicon.meaning(word)]).toEqual([
    0,
    meaning !== undefined,
    meaning,
  ]);
});

test.each([
  ['es', 'tela', 'tele'],
  ['es', 'salas', 'sal'],
  ['es', 'huesa', 'hueso'],
  ['es', 'sones', 'ser'],
  ['fr', 'fine', 'fin'],
  ['fr', 'bouchons', 'boucher'],
])('%s: %s is not taken for a form of the noun or the irregular %s', (language, word, base) => {
  const senses = builtIn(language).define(word);
  const wrong = senses.filter(
    (sense) => sense.base === base && (base === 'ser' || sense.partOfSpeech === 'noun'),
  );
  expect([builtIn(language).has(word), wrong]).toEqual([true, []]);
});

test('a definition is headed by the spelling that was asked for', async () => {
  expect(await defined('es', 'está')).toBe('está\n1. verb (estar): to be\n');
  expect(await defined('es', 'esta')).toMatch(/^esta\n1\. determiner: this\n/);
  expect(await defined('es', 'plancharán')).toBe('plancharán\n1. verb (planchar): to iron\n');
  expect(await defined('es', 'plancharan')).toBe('plancharan\n1. verb (planchar): to iron\n');
  expect(await defined('fr', 'mangé')).toMatch(/^mangé\n/);
  expect(await defined('fr', 'mange')).toMatch(/^mange\n/);
  expect(await defined('fr', 'cote')).toMatch(/^cote\n1\. noun: rating/);
  expect(await defined('es', 'arbol')).toMatch(/^árbol\n/);
});

test('a French reflexive verb has a sense of its own', async () => {
  expect(await defined('fr', 'lève')).toContain('verb (se lever): to get up');
  expect(builtIn('fr').meaningOf('se lever')).toBe('to get up');
});

test('Spanish blocks coarse words with their forms, and not their innocent twins', () => {
  const words = 'cachondo cachondas malparido jodete penes golfas mora moras negrita fuelle';
  expect(words.split(' ').filter((word) => !builtIn('es').isBlocked(word))).toEqual([
    'mora',
    'moras',
    'negrita',
    'fuelle',
  ]);
});
