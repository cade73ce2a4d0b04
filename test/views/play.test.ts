import { describe, expect, test } from 'vitest';
import type { Move } from '../../source/engine/moves.ts';
import { challengesIn } from '../../source/progress/challenge-code.ts';
import { sectionsOf } from '../../source/text/blocks.ts';
import { captionsOf } from '../../source/views/play/captions.ts';
import { dayCard } from '../../source/views/play/daily.ts';
import { pauseMenu } from '../../source/views/play/pause.ts';
import { reviewPage } from '../../source/views/play/review.ts';
import { finishedRound, hintMove, wordMove } from '../support/stored-rounds.ts';
import { all, dog, inTone, marathon, plant, read, tiles, today, Visitor } from './visitor.ts';

const daily = { kind: 'daily', date: today, part: 1, parts: 5, begunOn: today } as const;
const event = { date: today, event: 'marathon' };
const asEvent = { purpose: { ...daily, ...event, part: 0, parts: 1 } };
const moves = (...words: string[]): Move[] => words.map(wordMove);

const shared = (one: Visitor, form: 'squares' | 'words' = 'squares') =>
  one.page.share?.[form].replace(/(?<=challenge )\w+$/, 'CODE').split('\n');

const card = (one: Visitor, occasion = one.session.occasion()) =>
  one.home().go(dayCard(one.session, occasion));

describe('the head of a round', () => {
  const head = (one: Visitor) => Object.values(captionsOf(one.active)).join(' | ');

  test('has a level, or a best: a score on the same letters, and a grade on random ones', () => {
    const ada = new Visitor();
    expect(head(ada.deal('scramble', dog))).toBe('Scramble | Ada · Easy');
    const classic = { ...plant, mode: 'classic' };
    expect(head(ada.deal('precaution', classic))).toBe('Precaution | Ada');
    ada.play('pant', 'tan', 'exit');
    expect(head(ada.deal('precaution', classic))).toBe('Precaution | Ada · best 2');
    const { category } = ada.deal('precaution', { ...plant, mode: 'random' }).active.state;
    ada.had({ game: 'precaution', category, grade: 64 });
    ada.deal('precaution', { ...plant, mode: 'random', letters: 'stone' });
    expect(head(ada)).toBe('Precaution | Ada · best grade 64');
  });

  test('does not repeat its title', () => {
    const tabletop = { mode: 'topbag', letters: 'atdogfishplantsummer', seconds: 300 };
    expect(head(new Visitor().deal('dabble', tabletop))).toBe('Tabletop | Ada');
    const chosen = new Visitor().deal('dabble', { ...tabletop, mode: 'topown' });
    expect(head(chosen)).toBe(`Tabletop | Ada · rack ${tabletop.letters}`);
  });

  test('says where it stands in a day, what is to be beaten, its language, and if it is a replay', () => {
    const ada = new Visitor();
    expect(head(ada.deal('scramble', dog, { purpose: daily }))).toMatch(/^Daily 2\/5 › Scramble/);
    expect(head(ada.deal('precaution', marathon, asEvent))).toBe(`Marathon | Ada · ${today}`);
    const target = { score: 2, seconds: 0, grade: 70, scale: 2 };
    ada.deal('scramble', dog, { purpose: { kind: 'challenge', target } });
    expect(head(ada)).toBe('Scramble | Ada · beat grade 70 (2 points)');
    expect(head(ada.play('dog').press('A'))).toBe('Scramble | Ada · replay · Easy');
    const sol = { mode: 'easy', letters: 'los', answer: 'sol' };
    expect(head(ada.set({ language: 'es' }).deal('scramble', sol))).toContain('Ada · Spanish');
  });
});

describe('a pause', () => {
  const pause = (one: Visitor) => {
    const { active } = one.kind === 'match' ? one.at('match') : one.at('round');
    one.open.push(
      pauseMenu(
        active,
        () => 'back',
        () => 'quit',
      ),
    );
    return active;
  };

  test('shows the time left, and keeps the round for later', () => {
    const ada = new Visitor().deal('precaution', plant).play('pant', 20);
    const active = pause(ada);
    expect(ada.at('menu')).toMatchObject({ title: 'Precaution', intro: 'Paused, with 0:40 left' });
    expect(ada.labels).toEqual(['Resume', 'How to play', 'Back to the menu', 'Finish now']);
    expect(ada.rows.map(({ choices }) => choices[0]?.about).join()).toMatch(/this game.*The round/);
    expect([ada.choose('Back to the menu').labels[0], active.round.paused]).toEqual([
      'Continue',
      true,
    ]);
  });

  test('lets a round be given up, but not a match', () => {
    const ada = new Visitor().deal('scramble', dog).play(1);
    const active = pause(ada);
    expect([ada.choose('Give up').at('menu').intro, active.finished]).toMatchObject([
      'Paused',
      { outcome: 'lost' },
    ]);
    pause(ada.match('scramble', 'easy'));
    expect(ada.at('menu')).toMatchObject({
      title: 'Scramble match',
      intro: "Paused on Ada's turn",
    });
    expect(ada.labels).toEqual(['Resume', 'How to play', 'Back to the menu']);
    expect(ada.rows.map(({ choices }) => choices[0]?.about).join()).toMatch(
      /this match.*The match/,
    );
  });
});

describe('a review', () => {
  const reviewOf = (one: Visitor, round: Parameters<typeof finishedRound>[0]) =>
    one.go(reviewPage(one.session, finishedRound({ scale: 2, ...round })));

  test('has the verdict, the grade against the computer, and then the word', () => {
    const ada = reviewOf(new Visitor(), { grade: 70, par: 70 });
    expect(ada.lines.slice(0, 3)).toEqual([
      'You won with dog in 1 guess!',
      'Grade 70/100: very good. The normal computer would get 70.',
      '# The word',
    ]);
    expect([ada.page.banner?.word, ada.offers]).toEqual(['dog', ['A /again']]);
    expect(inTone('good', ada.page.blocks)).toEqual(ada.lines.slice(0, 2));
    reviewOf(ada, { grade: 69, par: 70, outcome: 'lost' });
    expect(inTone('good', ada.page.blocks).join()).not.toMatch(/Grade|lost/);
  });

  test('gives no rank on the old scale, and grades a round from before there were grades', () => {
    const ada = new Visitor();
    expect(reviewOf(ada, { grade: 90, par: 40, scale: undefined }).lines[1]).toMatch(
      /^Grade 90\/100, begun on the old scale\./,
    );
    expect(reviewOf(ada, { scale: undefined }).lines[1]).toMatch(/^Grade 100\/100: perfect\./);
  });

  test('lights the grade only if it is up to par', () => {
    const ada = new Visitor();
    const banner = (grade: number) =>
      reviewOf(ada, { game: 'precaution', puzzle: plant, moves: [], grade, par: 50 }).page.banner;
    expect([banner(50), banner(49)]).toEqual([
      { word: '50', marks: '++' },
      { word: '49', marks: '' },
    ]);
  });

  test('counts the help, and says when that costs a best', () => {
    const ada = new Visitor();
    const undo: Move[] = [wordMove('tan'), { kind: 'undo', word: 'tan', at: 0 }];
    const house: Move = { kind: 'word', word: 'plat', at: 0, isHouse: true };
    const help = (more: object, ...played: Move[]) =>
      reviewOf(ada, { game: 'precaution', puzzle: plant, moves: played, ...more }).lines.filter(
        (line) => line.startsWith('Played with'),
      );
    expect(help({ rankedBy: 'score' }, hintMove, hintMove, ...undo, house)).toEqual([
      'Played with 2 hints, 1 house word, 1 undo, so it sets no personal best.',
    ]);
    expect(help({ rankedBy: 'score' }, ...undo)).toEqual(['Played with 1 undo.']);
    expect(help({}, hintMove)).toEqual(['Played with 1 hint.']);
  });

  test('cheers a new best, but not a first round or a replay', () => {
    const ada = new Visitor();
    const news = () => ada.lines.join().match(/new personal best|A replay/g);
    const classic = { ...plant, mode: 'classic' };
    ada.deal('precaution', classic).play('pant', 'exit');
    expect(news()).toBeNull();
    ada.deal('precaution', classic).play('pant', 'tan', 'exit');
    expect(news()).toEqual(['new personal best']);
    ada.deal('scramble', dog).play('0').press('A').play('dog');
    expect([news(), shared(ada)?.[1]]).toEqual([['A replay'], '🟩 3 points · 1st guess · replay']);
  });

  test('numbers its lessons, and says what they gain unless the round was given up', () => {
    const ada = new Visitor();
    const tips = (...lines: string[]) =>
      ada
        .deal('dabble', tiles)
        .play(...lines)
        .under('For next time');
    const played = tips('at', 'sit', 'tail', 'stair', 'trains');
    expect(played.map((tip) => /^(\d)\. .+ \(grade \+\d+\)$/.exec(tip)?.[1])).toEqual(
      played.map((_, place) => `${place + 1}`),
    );
    expect(tips('at', 'sit', '0').join()).toMatch(/^1\. (?!.*grade \+)/);
    ada.deal('precaution', plant).play('pant', 30, 'exit');
    expect(ada.under('For next time')[0]).toContain('(grade +');
  });

  test('teaches no word that was played before it, whatever has been played since', () => {
    const stream = { ...plant, letters: 'stream' };
    const stalling = (one: Visitor) => one.deal('precaution', stream).play('arm', 30, 'exit');
    const taught = ({ page }: Visitor) =>
      inTone(
        'accent',
        sectionsOf(page.blocks).find(({ title }) => title === 'For next time')?.blocks ?? [],
      );
    const ada = stalling(new Visitor());
    const { finished = finishedRound() } = ada.at('result').active;
    const [word = ''] = taught(ada);
    const knowing = (one: Visitor) => one.deal('precaution', stream).play(word, 'exit');
    expect(taught(stalling(knowing(new Visitor())))).not.toContain(word);
    expect(taught(knowing(ada).go(reviewPage(ada.session, finished)))).toContain(word);
  });

  test("offers the words that were missed, spelled and kept in the round's own language", () => {
    const ada = new Visitor().set({ language: 'es' });
    ada.deal('precaution', { ...plant, letters: 'dia' }).play('ida', 'exit');
    expect(ada.offers).toEqual(['W /missed', 'A /again']);
    expect(ada.under('All')[0]).toContain('día');
    expect(shared(ada)?.[0]).toMatch(/^wordtui Precaution \(Word .*\) · Spanish · \d+\/100$/);
    const { words } = ada.set({ language: 'en' }).press('W');
    expect([words.includes('día'), words.includes('ida'), ada.offers]).toEqual([
      true,
      false,
      ['Enter /mark'],
    ]);
    ada.edit('/mark', 'día');
    expect(ada.session.player.records.book()).toMatchObject([{ word: 'día', language: 'es' }]);
  });

  test("of a list's word has its own spelling, no par and nothing to share, and again is no new try", () => {
    const ada = new Visitor();
    ada.keep('Sun', ['dia'], { language: 'es' });
    ada.choose('Words').choose('Sun', 'More').choose('Scramble').play('0');
    expect([ada.lines[1], ada.under('The word')[0], ada.page.share]).toEqual([
      'Grade 0/100.',
      expect.stringMatching(/^dia: /),
      undefined,
    ]);
    expect(ada.press('A').active.state.purpose).toMatchObject({ kind: 'list', isAgain: true });
    reviewOf(ada, { purpose: { kind: 'practice' } });
    expect([ada.lines[1], ada.press('A').active.state.purpose]).toEqual([
      '# The word',
      { kind: 'practice' },
    ]);
  });

  test('is shared as squares for how near each guess came, with a code, or in words alone', () => {
    const pirate = { mode: 'hard', letters: 'tearip', answer: 'pirate' };
    const ada = reviewOf(new Visitor(), {
      puzzle: pirate,
      moves: moves('tearip', 'pierat', 'pirtea', 'pirate'),
      grade: 40,
      score: 1,
    });
    const [head, code] = ['wordtui Scramble (Hard) · 40/100', 'wordtui challenge CODE'];
    expect(shared(ada)).toEqual([head, '⬜🟧🟨🟩 1 point · 4th guess', code]);
    expect(shared(ada, 'words')).toEqual([head, '1 point · 4th guess (none low half good)', code]);
    expect(shared(ada.deal('scramble', dog).play('0'))?.[1]).toBe('⬜ 0 points · not solved');
  });

  test('without a clock, grades by the whole minutes that were taken', () => {
    const ada = new Visitor();
    const puzzle = { mode: 'classic', letters: 'precaution' };
    const played = moves('print', 'train', 'notice', 'erupt', 'trace', 'eat', 'tonic', 'caption');
    const [four, nearlyFive, five = 0] = [240, 299, 300].map((seconds) => {
      reviewOf(ada, { game: 'precaution', puzzle, moves: played, elapsed: 1000 * seconds });
      return Number(ada.page.banner?.word);
    });
    expect(nearlyFive).toBe(four);
    expect(four).toBeGreaterThan(five);
  });

  test('has the time of a win against a clock', () => {
    const ada = reviewOf(new Visitor(), { puzzle: { ...dog, seconds: 300 }, elapsed: 83_000 });
    expect([ada.lines[2], shared(ada, 'words')?.[1]]).toEqual([
      'Solved in 1:23.',
      '3 points · 1st guess · Solved in 1:23 (good)',
    ]);
  });
});

describe('after a round', () => {
  const answerOf = (one: Visitor) => one.active.setup.puzzle.answer ?? '';
  const closing = (one: Visitor) => read(one.at('result').closing);

  test('a run of Scrambles goes on, and closes with its misses and the tallies', () => {
    const ada = new Visitor().choose('Scramble', 'Easy');
    const missed = answerOf(ada);
    expect(closing(ada.play('0'))).toEqual([
      '# Tallies',
      'Ada and all players:|1 round, 0 wins, 1 loss',
    ]);
    expect(ada.at('result').next?.question).toBe('Play again?');
    ada.beside('Bo').had({});
    expect(closing(ada.next().play(answerOf(ada)))).toEqual([
      '# Missed in this sitting',
      `${missed}|${ada.session.lexicon.meaningOf(missed)}`,
      '# Tallies',
      'Ada:|2 rounds, 1 win, 1 loss',
      'All players:|3 rounds, 2 wins, 1 loss',
    ]);
  });

  test('another game has no tallies, and a lone puzzle nothing to go on to', () => {
    const ada = new Visitor().deal('dabble', tiles).play('0');
    expect([closing(ada), ada.at('result').next]).toEqual([[], undefined]);
  });

  test('a series that has run out says so', () => {
    const series = { options: {}, seed: 'x', isSeeded: true, place: 0 };
    const last = { series, upcoming: [].values() };
    const ada = new Visitor().deal('scramble', dog, last).play('dog');
    expect([ada.at('result').note, ada.at('result').next]).toEqual([
      'There are no more words.',
      undefined,
    ]);
    expect(ada.deal('dabble', tiles, last).play('0').next().kind).toBe('menu');
  });

  test("a day's set goes on to its next round, with no code until its card", () => {
    const ada = new Visitor().hadDay(today, [50, 50, 50]).choose('Daily').play('0');
    expect([ada.at('result').next?.label, shared(ada, 'words')]).toEqual([
      'next round',
      [`wordtui Scramble (daily ${today}) · 0/100`, '0 points · not solved (none)'],
    ]);
    expect(ada.next().play('0').at('result').next?.label).toBe("the day's card");
    expect(shared(ada)?.[0]).toMatch(/^wordtui daily/);
    expect(ada.next().page.title).toBe(`Daily ${today}`);
  });
});

describe("the day's card", () => {
  // Each game weighs the same: (80 + (100 + 70 + 40) / 3 + 30) / 3.
  const sixty = [80, 100, 70, 40, 30];

  test('has one grade, each part against the computer, the week and the words', () => {
    const ada = new Visitor()
      .hadDay('2026-06-14', all(20))
      .hadDay(today, sixty, [{}, { par: 100 }]);
    expect(card(ada).page.banner).toEqual({ word: '60', marks: '++' });
    expect(ada.lines.slice(0, 2)).toEqual([
      'Grade 60/100: good. The normal computer would get 56.',
      'Streak: 2 days. Longest: 2. A new set comes at midnight.',
    ]);
    expect(ada.under('Your set').map((row) => row.replace(/ ·.*/, ''))).toEqual([
      '|Grade|Computer|',
      'Precaution|80|50|3 words',
      'Easy Scramble|100|100|3 points',
      'Normal Scramble|70|50|3 points',
      'Hard Scramble|40|50|3 points',
      'Dabble|30|50|3 points',
    ]);
    expect(inTone('warn', ada.page.blocks)).toEqual(['40', '30']);
    expect(ada.under('This week')).toEqual([
      '|Tue|Wed|Thu|Fri|Sat|Sun|Mon|Total',
      'Ada|-|-|-|-|-|20|60|80',
    ]);
    expect(ada.under('The words')).toEqual(
      ['plant', 'dog', 'tiger', 'pirate'].map(
        (word) => `${word}|${ada.session.lexicon.meaning(word)}`,
      ),
    );
  });

  test('is shared as a line for each game, with its streak, its hints and a code', () => {
    const hinted = { moves: [hintMove, wordMove('dog')] };
    const ada = card(
      new Visitor().hadDay(today, sixty, [{ moves: moves('tan', 'nap', 'pant') }, hinted]),
    );
    expect(shared(ada, 'words')).toEqual([
      `wordtui daily ${today} · 60/100 · streak 1 · 1 hint`,
      expect.stringMatching(/^Precaution 80 \(/),
      'Scramble 100, 70, 40 (good, good, good)',
      'Dabble 30 (none none none none none)',
      'wordtui challenge CODE',
    ]);
    expect(shared(ada)?.[2]).toBe('🟩 🟩 🟩 Scramble 100, 70, 40');
    expect(ada.lines[1]).toContain('Played with 1 hint.');
    expect(challengesIn(ada.page.share?.words ?? '', () => {})).toMatchObject([
      { from: { name: 'Ada' }, occasion: { date: today }, grades: sixty, find: 'pant' },
    ]);
  });

  test('says why a day adds nothing to a streak or a record', () => {
    const ada = new Visitor();
    const late = all(0).map(() => ({ day: today, isReplay: true }));
    card(ada.hadDay('2026-06-10', sixty, late), { date: '2026-06-10' });
    expect(ada.lines[1]).toMatch(/^A past day leaves your streak.* counts in no record\.$/);
    expect(shared(ada)?.[0]).toBe('wordtui daily 2026-06-10 · 60/100 · replay');
    const givenUp = all(0).map(() => ({ score: 0, ending: 'gave-up' as const }));
    expect(card(ada.hadDay(today, all(0), givenUp)).lines[1]).toMatch(/^Giving it all up/);
  });

  test('compares everyone who finished on the same scale, with the best two beside the parts', () => {
    const ada = new Visitor().hadDay(today, sixty, [{ moves: moves('pant') }]);
    ada.beside('Bo').hadDay(today, all(60));
    ada.beside('Cy').hadDay(today, all(20));
    ada
      .beside('Dionysius the Great')
      .hadDay(today, all(90), [{ moves: moves('tan', 'pant', 'plan') }]);
    ada.beside('Ed').hadDay(today, [99]);
    ada.beside('Flo').hadDay(
      today,
      all(99),
      all(0).map(() => ({ scale: 1 })),
    );
    ada.beside('Gus').hadDay(today, all(99), [{ isReplay: true }]);
    expect(card(ada).lines[0]).toMatch(
      /50\. Ahead of Cy's 20\. Level with Bo's 60\. Behind Dionysius the Great's 90\.$/,
    );
    expect(ada.under('Your set').slice(0, 2)).toEqual([
      '|Grade|Computer||Dionysius t…|Bo',
      expect.stringMatching(/^Precaution\|80\|50\|.*\|90\|60$/),
    ]);
    expect(ada.under('This week').map((row) => row.replace(/\|.*\|/, ' '))).toEqual([
      ' Total',
      'Dionysius the Gre… 90',
      'Ada 60',
      'Bo 60',
      'Cy 20',
    ]);
    expect(inTone('good', ada.page.blocks)).toEqual(['80', '100', '70', '90']);
    expect(ada.headings.filter((title) => title.includes('found'))).toHaveLength(1);
    expect(ada.under('What Dionysius the Great found')).toEqual(['plan tan']);
  });

  test('of the old scale weighs each part the same, and one of two scales has no code', () => {
    const old = all(0).map(() => ({ scale: undefined }));
    const ada = card(new Visitor().hadDay(today, sixty, old));
    expect([ada.lines[0], ada.under('This week')[1]]).toEqual([
      expect.stringMatching(/^Grade 64\/100, begun on the old scale/),
      'Ada|-|-|-|-|-|-|64|64',
    ]);
    const mixed = card(new Visitor().hadDay(today, sixty, old.slice(0, 1)));
    expect(shared(mixed)?.join()).not.toContain('challenge');
  });

  test('of a Marathon is its review, with the missed words that add most first', () => {
    const ada = new Visitor()
      .deal('precaution', marathon, asEvent)
      .play('?', 'pant', 'nap', 'exit');
    expect(ada.page).toMatchObject({ title: `Marathon ${today}`, endsPlay: true, accent: 'teal' });
    expect([ada.lines[0], ada.lines[2], ada.offers]).toEqual([
      expect.stringContaining('a chain of 2'),
      expect.stringContaining('A new one comes'),
      ['W /missed'],
    ]);
    expect(ada.headings.join()).not.toMatch(/Your set|week|The words/);

    const adds = ada.under(ada.headings.at(-1) ?? '').map((row) => Number(row.split('|')[1]));
    expect(adds).toEqual(adds.toSorted((one, other) => other - one));
    expect(new Set(adds).size).toBeGreaterThan(1);
    expect(shared(ada, 'words')?.slice(0, 2)).toEqual([
      expect.stringMatching(/^wordtui marathon 2026-06-15 · \d+\/100 · streak 1$/),
      expect.stringMatching(/^2 chained words · summit 4 · 2 of \d+ common words · 1 hint \(/),
    ]);
    ada.beside('Bo').hadDay(event, [99]);
    expect(card(ada, event).under('This week')).toHaveLength(3);
  });
});

test('the calendar marks the sets that were begun or done, and tells of each day', () => {
  const ada = new Visitor()
    .hadDay(
      '2026-06-11',
      [80, 100, 70, 40, 30],
      all(0).map(() => ({ scale: undefined })),
    )
    .hadDay('2026-06-12', [80, 100, 70, 40, 30])
    .hadDay({ date: '2026-06-12', event: 'marathon' }, [45])
    .hadDay('2026-06-13', [10, 20])
    .hadDay({ date: '2026-06-14', event: 'marathon' }, [5])
    .hadDay({ date: today, language: 'es' }, [5]);
  const calendar = ada.choose('Daily', 'Past').at('calendar');
  expect(calendar.isDone()).toEqual({
    '2026-06-11': true,
    '2026-06-12': true,
    '2026-06-13': false,
  });
  expect([11, 12, 13, 14].map((day) => calendar.describe(`2026-06-${day}`))).toEqual([
    '2026-06-11: 64/100',
    '2026-06-12: 60/100 · Marathon 45/100',
    '2026-06-13: 2 of 5 played',
    '2026-06-14: 0 of 5 played · Marathon 5/100',
  ]);
  expect(ada.go(calendar.open('2026-06-12', 'marathon')).page.title).toBe('Marathon 2026-06-12');
  expect(ada.under('The week to 2026-06-12')).toEqual([]);
  expect(ada.go(calendar.open('2026-06-12')).under('The week to 2026-06-12')[0]).toMatch(
    /Fri\|Total/,
  );
});
