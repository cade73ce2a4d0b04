import { rmSync, writeFileSync } from 'node:fs';
import { range } from 'es-toolkit/math';
import { describe, expect, test } from 'vitest';
import type { Options } from '../../source/engine/game.ts';
import { scramble } from '../../source/games/scramble/index.ts';
import type { ActiveRound } from '../../source/session/active-round.ts';
import type { Sitting } from '../../source/storage/kept-sitting.ts';
import { replaceList } from '../../source/study/lists.ts';
import { requestIn, startMatchOn } from '../../source/study/options.ts';
import { reporter } from '../../source/study/report.ts';
import { resumeSitting, unfinishedSittings } from '../../source/study/resume.ts';
import { roundIn } from '../../source/study/rounds.ts';
import { missesIn, sittingAfter, toJumble } from '../../source/study/sitting.ts';
import { startAgain } from '../../source/study/start.ts';
import { findCard, note } from '../../source/study/word-book.ts';
import { type Request, tallyOf } from '../../source/study/words.ts';
import { numberToLetters } from '../../source/words/letters.ts';
import { after, entries, home, play, study } from '../support/home.ts';
import { scratchFile } from '../support/scratch.ts';
import { roundState } from '../support/stored-rounds.ts';

const sittingOf = ({ setup }: ActiveRound) => setup.sitting as Sitting;
const wordsOf = (active?: ActiveRound) =>
  active?.setup.sitting?.words.map(({ word }) => word).join(' ');
const resumed = (active: ActiveRound) => resumeSitting(active.session, sittingOf(active).id);
const savesOf = ({ session }: ActiveRound) => [...session.player.records.saves.all()];

/** A sitting of a list, left at its second word after these tries at that. */
function leftAtSecond(way: Partial<Request>, ...tries: string[]) {
  const { session, keep, clock } = home();
  const list = keep('Week', 'otter', 'maple', 'tulip');
  const active = play(after(play(study(session, way, 'Week'), 'otter')), ...tries);
  clock.advance(2000);
  active.leave();
  const change = (words: string) => replaceList(session, list, entries(...words.split(' ')));
  return { session, active, change };
}

describe('a sitting that is resumed', () => {
  test('has its round as that was left, and knows that it was left', () => {
    const { active } = leftAtSecond({}, 'mapel');
    const again = resumed(active);
    expect(again?.state).toEqual(active.state);
    expect(again?.setup.sitting?.isResumed).toBe(true);
    expect(savesOf(active)).toHaveLength(1);
  });

  test.each<[Request['kind'], string[], string, string | undefined, number | undefined]>([
    ['play', [], 'otter maple tulip daisy', 'maple tulip daisy', 2000],
    ['play', [], 'maple daisy otter', 'maple daisy otter', 2000],
    ['play', [], 'daisy otter tulip', 'daisy otter tulip', 0],
    ['play', ['mapel'], 'otter tulip daisy', 'maple tulip daisy', 2000],
    ['play', ['mapel'], 'otter maple daisy', 'maple daisy', 2000],
    ['practice', [], 'otter maple tulip daisy', 'maple tulip', 2000],
    ['practice', [], 'otter tulip', 'tulip', 0],
    ['practice', ['mapel'], 'otter', 'maple', 2000],
    ['practice', [], 'otter', undefined, undefined],
    ['test', [], 'otter daisy', 'maple tulip', 2000],
    // With no voice, a test's word is shown, and so has been begun.
    ['test', [], 'daisy', 'maple', 2000],
  ])(
    'in %s after %j, once its list is "%s", asks "%s" from %s ms',
    (kind, tries, now, asked, ms) => {
      const { active, change } = leftAtSecond({ kind }, ...tries);
      change(now);
      const again = resumed(active);
      expect([wordsOf(again), again?.state.elapsed]).toEqual([asked, ms]);
      expect(savesOf(active)).toHaveLength(asked ? 1 : 0);
    },
  );

  test('goes past a word that was answered just before a kill, and is dropped after its last', () => {
    const { active, session } = leftAtSecond({});
    session.player.records.saves.write({ round: roundState() }, false);
    play(active, 'maple');
    const last = resumed(active) as ActiveRound;
    expect([wordsOf(last), last.state.moves, last.state.elapsed]).toEqual(['tulip', [], 0]);
    expect(unfinishedSittings(session)).toMatchObject([{ asked: 2 }]);
    play(last, 'tulip');
    expect([resumed(last), unfinishedSittings(session)]).toEqual([undefined, []]);
    expect(savesOf(last).map(({ round }) => round.id)).toEqual(['round']);
  });

  test('of the words missed asks only those, once each, whatever the list has gained', () => {
    const { active, session, change } = leftAtSecond({});
    const { finished } = play(active, '0');
    const before = finished ? sittingAfter(sittingOf(active), finished) : sittingOf(active);
    const twice = { ...before, answers: [...before.answers, ...before.answers] };
    const again = play(startAgain(session, twice) as ActiveRound);
    again.leave();
    expect(wordsOf(study(session, {}, 'Week'))).toBe('tulip');
    change('otter maple daisy');
    expect(wordsOf(resumed(again))).toBe('maple');
  });

  test.each([
    ['otter\nmaple', 'maple'],
    ['otter\nmaple\ndaisy', 'maple daisy'],
  ])('of a file that now holds %j asks "%s"', (text, asked) => {
    const path = scratchFile('otter\nmaple');
    const active = play(after(play(study(home().session, { path }), 'otter')));
    active.leave();
    writeFileSync(path, text);
    expect(wordsOf(resumed(active))).toBe(asked);
  });

  test('of the word book passes over a word that was dropped in its language', () => {
    const { session } = home();
    const cards = ['en', 'fr'].map((language) => ({ word: 'pain', language }));
    for (const card of cards) note(session, 'keep', [card]);
    const active = play(study(session, { kind: 'practice' }));
    active.leave();
    expect([active.state.purpose, findCard(session, 'pain')?.language]).toEqual([
      { kind: 'practice' },
      'en',
    ]);
    expect(sittingOf(study(session, { kind: 'practice' })).id).not.toBe(sittingOf(active).id);
    note(session, 'drop', cards.slice(0, 1));
    expect(resumed(active)?.setup.sitting?.words).toMatchObject([{ word: 'pain', language: 'fr' }]);
  });

  test('stays in the language that it began in, until that of its list is set', () => {
    const { session, keep, data } = home();
    const list = keep('Week', 'pain', 'chat');
    const active = play(study(session, {}, 'Week'));
    active.leave();
    const languages = [{}, { settledAt: 1 }].map((settled) => {
      data.lists.update(list, (now) => ({ ...now, language: 'fr', ...settled }));
      return resumed(active)?.setup.lexicon.language;
    });
    expect(languages).toEqual(['en', 'fr']);
  });
});

test('a long list is played 200 words at a time, and ends early if its file has gone', () => {
  const { session } = home();
  const words = range(203).map((place) => `xyz${numberToLetters(place)}`);
  const path = scratchFile(words.join('\n'));
  const first = study(session, { path });
  expect([sittingOf(first).words.length, first.state.purpose]).toMatchObject([200, { size: 203 }]);
  const spent = { ...sittingOf(first), words: [], asked: 200 };
  expect(wordsOf(roundIn(session, spent))).toBe(words.slice(200).join(' '));
  rmSync(path);
  expect(roundIn(session, spent)).toBeUndefined();
});

test("the same word of a sitting is the same round, in the player's dictionary if it was begun with that", () => {
  const { session, keep, data } = home({ asked: { dict: scratchFile('otter') } });
  keep('Week', 'otter');
  const first = study(session, {}, 'Week');
  const { id, dictionary } = roundIn(home({ data }).session, sittingOf(first))?.state ?? {};
  expect([id, dictionary]).toEqual([first.state.id, session.lexicon.file]);
});

test('a play with no word to scramble says so, and names five that it skipped', () => {
  const { session, keep } = home();
  keep('Week', ...'aa bb cc dd ee ff'.split(' '));
  expect(() => study(session, {}, 'Week')).toThrow('Week has no word that can be scrambled.');
  expect(session.notices.all).toHaveLength(5);
});

test('an article stays out of a jumble, except in English', () => {
  const { session } = home();
  const jumbled = ['en', 'de'].map((one) => toJumble('die hard', session.lexiconIn(one)));
  expect(jumbled).toEqual(['die hard', 'hard']);
});

test('only the answers that were wrong are misses, and a tally looks ahead to tomorrow', () => {
  const { active } = leftAtSecond({ kind: 'test' });
  expect([sittingOf(active).answers.length, missesIn(sittingOf(active))]).toEqual([1, []]);
  const card = { word: 'yak', language: 'en', due: '2026-06-16' };
  expect(tallyOf([{ card }], '2026-06-15')).toMatchObject({ due: 0, tomorrow: 1 });
});

describe('options', () => {
  const path = scratchFile('');

  test.each<[Options, Partial<Request>, boolean]>([
    [{}, { kind: 'play' }, false],
    [{ results: path }, { kind: 'play', resultsFile: path }, false],
    [{ words: path, shuffle: true }, { kind: 'play', path, isShuffled: true }, true],
    [{ practice: true, reverse: true }, { kind: 'practice', isReversed: true }, true],
  ])('ask for a sitting, or not: case %#', (options, request, isStudy) => {
    expect(requestIn(home().session, options)).toEqual({ request, isStudy });
  });

  test.each([
    [{ reverse: true }, '--reverse needs --practice.'],
    [{ shuffle: true }, '--shuffle needs --words or --list.'],
  ])('%j are refused', (options, cause) => {
    expect(() => requestIn(home().session, options)).toThrow(cause);
  });

  test("give a match ten of a list's words in their order, or else the game's own", () => {
    const { session, keep } = home();
    const words = range(20).map((place) => `xyz${numberToLetters(26 + place)}`);
    const { key } = keep('Week', ...words);
    const start = (options: Options) =>
      startMatchOn(session, scramble, [session.player, 'easy'], options).save;
    const { match, options } = start({ list: 'Week' });
    const puzzles = match.seats.flatMap((seat) => seat.puzzles);
    const answers = match.seats[0]?.puzzles.map(({ answer }) => answer);
    expect(puzzles.map(({ mode }) => mode)).toEqual(Array(10).fill('file'));
    expect([answers, options.list]).toEqual([answers?.toSorted(), key]);
    expect(answers?.at(-1)).not.toBe(words[8]);
    expect(start({}).match.purpose).toBeUndefined();
    expect(() => start({ list: 'Week', practice: true })).toThrow('cannot be used in a match');
  });
});

test('a report has a turn of a match in its place among the rounds', () => {
  const { session, keep, clock } = home();
  const list = keep('Week', 'otter', 'maple');
  const { player } = session;
  const active = startMatchOn(session, scramble, [player, session.data.player('Bo')], {
    list: 'Week',
  });
  active.resume();
  for (const line of ['0', 'maple']) {
    active.match.proceed();
    active.round.enter(line);
  }
  clock.advance(1000);
  play(study(session, {}, 'Week'), 'otter');
  expect(reporter(session, [player])(list)[0]?.rows[0]).toMatchObject({
    first: 'missed',
    last: 'first try',
  });
});
