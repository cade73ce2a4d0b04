import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Session } from '../../source/session/session.ts';
import { courses } from '../../source/storage/built-in/courses.ts';
import { entriesOf, newList } from '../../source/storage/kept-list.ts';
import {
  addCopy,
  addMostMissed,
  isMaker,
  notesOnList,
  replaceList,
  withChoices,
} from '../../source/study/lists.ts';
import { describeChange, markBook, markBookCsv } from '../../source/study/marks.ts';
import { asReported, reportCsv, reporter, saveReport } from '../../source/study/report.ts';
import { checkNotInTest, wordsInTests } from '../../source/study/resume.ts';
import { sittingAfter } from '../../source/study/sitting.ts';
import type { Request } from '../../source/study/words.ts';
import { entries, home, nextWord, play, study } from '../support/home.ts';
import { pupilsOn } from '../support/reports.ts';
import { scratchFile } from '../support/scratch.ts';
import { wordMove } from '../support/stored-rounds.ts';

/** Writes one answer for each word of a list in turn, and gives the sitting after the last. */
function sit(session: Session, name: string, answers: string[], way: Partial<Request> = {}) {
  let active = study(session, { kind: 'test', ...way }, name);
  for (const [place, answer] of answers.entries())
    active = play((place > 0 && nextWord(active)) || active, answer);
  const { setup, finished } = active;
  if (!setup.sitting || !finished) throw new Error('The last answer did not end its round.');
  return sittingAfter(setup.sitting, finished);
}

function become(session: Session, name: string) {
  session.switchTo(session.data.player(name));
  session.player.store();
  return session.player;
}

test('the mark book has the first mark of each pupil who has played, for lists in order of name', () => {
  const { session, keep, clock } = home();
  keep('Week 10', 'yak');
  keep('Week 9', 'otter', 'maple');
  keep('=Spare', 'emu');
  const ada = become(session, 'Ada');
  sit(session, 'Week 9', ['otter', 'mapel']);
  sit(session, 'Week 9', ['otter', 'maple']);
  clock.setDate('2026-06-12T12:00');
  const bo = become(session, 'Bo');
  sit(session, 'Week 9', ['otter', 'maple']);
  sit(session, 'Week 10', ['yak'], { kind: 'play' });
  const book = markBook(session, [ada, bo, become(session, 'Cy')]);
  expect(book.lists).toEqual([
    { name: '=Spare', words: 1, date: null },
    { name: 'Week 9', words: 2, date: '2026-06-12' },
    { name: 'Week 10', words: 1, date: null },
  ]);
  expect(markBookCsv(book)).toBe("player,'=Spare,Week 9,Week 10\nAda,,1,\nBo,,2,\n");
  expect(markBookCsv(book, ['A note']).split('\n').slice(3)).toEqual(['', 'A note', '']);
});

test('a change to a list is told word by word, with the marks that it moves', () => {
  const { session, keep } = home();
  const was = keep('Week', 'freind', 'otter=an animal', 'maple', 'yak');
  become(session, 'Ada');
  sit(session, 'Week', ['freind', 'otter', 'mapel', 'yak']);
  become(session, 'Bo');
  sit(session, 'Week', ['freind'], { kind: 'play' });
  const now = replaceList(session, was, entries('friend', 'otter=a swimmer', 'yak', 'emu', 'elk'));
  expect(describeChange(session, was, now)).toEqual([
    'Respelled: freind is now friend.',
    'Out of the list and its report: maple.',
    'Added: emu, elk.',
    'With another meaning: otter.',
    'Marks that move: Ada from 3/4 to 3/3.',
  ]);
  expect(describeChange(session, now, now)).toEqual([]);
  const longer = replaceList(session, now, [...entriesOf(now), { word: 'owl' }]);
  expect(describeChange(session, now, longer)).toEqual(['Added: owl.']);
});

test.each([
  [{}, { language: 'fr' }, 'Its words are taken to be French.'],
  [{}, { language: 'other' }, 'Its words are in no language that wordtui has.'],
  [{}, { hasCapitals: true }, 'Capitals now count.'],
  [{ hasCapitals: true }, {}, 'Capitals no longer count.'],
])("a change of a list's choices from %j to %j is told", (was, now, said) => {
  const list = newList('Week', entries('pain'));
  expect(describeChange(home().session, { ...list, ...was }, { ...list, ...now })).toEqual([said]);
});

test('a pupil is told what the report says, after the list has been mended', () => {
  const { session, keep, data } = home();
  const list = keep('Week', 'freind', 'maple', 'otter');
  become(session, 'Ada');
  const sitting = sit(session, 'Week', ['friend', 'mapel', 'otter']);
  const mended = replaceList(session, list, entries('friend', 'maple'));
  expect(asReported(session, sitting)).toMatchObject({
    answers: [
      { word: 'friend', outcome: 'first try' },
      { word: 'maple', outcome: 'missed' },
    ],
    tests: [{ right: 1, of: 2 }],
  });
  const practised = sit(session, 'Week', ['friend', 'maple'], { kind: 'practice' });
  expect(asReported(session, practised).answers).toMatchObject(
    Array(2).fill({ outcome: 'first try' }),
  );
  const unreported = { answers: sitting.answers, tests: [] };
  expect(asReported(session, { ...sitting, isReversed: true })).toEqual(unreported);
  data.lists.remove(mended);
  expect(asReported(session, sitting)).toEqual(unreported);
});

test('a report is saved for Excel, with formulas defused, and over no other kind of file', () => {
  const { session, keep } = home();
  const list = keep('Week', 'otter');
  become(session, '=Ada');
  for (const answer of ['oter', 'otta']) sit(session, 'Week', [answer]);
  const csv = reportCsv(reporter(session)(list));
  expect(csv.split('\n')).toEqual([
    'player,word,attempts,wins,hints,wrong,last,first,test',
    "'=Ada,otter,2,0,0,oter otta,not yet played,not yet played,wrong",
    '',
  ]);
  for (const path of [scratchFile(csv), scratchFile('\ufeffplayer,Week')]) {
    saveReport(csv, path, session);
    expect(readFileSync(path, 'utf8')).toBe(`\ufeff${csv}`);
  }
  expect(() => saveReport(csv, scratchFile(`Notes\n${csv}`), session)).toThrow('report');
});

test('the words that a test has still to ask are kept from its pupil', () => {
  const { session, keep } = home();
  keep('Week', 'otter', 'maple');
  keep('Other', 'yak', 'emu');
  sit(session, 'Week', ['otter']);
  sit(session, 'Other', ['yak'], { kind: 'play' });
  expect([...wordsInTests(session)]).toEqual([['maple', 'Week']]);
  checkNotInTest(session, entries('otter', 'emu'));
  expect(() => checkNotInTest(session, entries('otter', 'maple'))).toThrow('test of Week first');
});

describe('a list', () => {
  const week = newList('Week', entries('otter'));

  test('notes when its language or its capitals were last changed, and keeps its makers', () => {
    const made = withChoices(week, { language: 'en', hasCapitals: false, makers: ['ada'] });
    expect(made).toEqual({ ...week, makers: ['ada'] });
    const settled = { settledAt: expect.any(Number), makers: ['ada'] };
    for (const choice of [{ language: 'fr' }, { hasCapitals: true }])
      expect(withChoices(made, { ...choice, makers: ['bo'] })).toEqual({
        ...week,
        ...settled,
        ...choice,
      });
  });

  test("is its maker's, or anyone's who plays alone, and a course is nobody's", () => {
    const { session } = home();
    const { id } = become(session, 'Ada');
    const lists = [week, { ...week, makers: ['bo'] }, { ...week, makers: ['bo', id] }];
    const areOwn = () => lists.map((list) => isMaker(session, list));
    expect(areOwn()).toEqual([true, true, true]);
    expect(courses().filter((course) => isMaker(session, course))).toEqual([]);
    session.data.player('Bo').store();
    expect(areOwn()).toEqual([false, false, true]);
  });

  test("is copied as the player's own, with its choices, under a free name", () => {
    const { session } = home();
    const french = { ...week, language: 'fr', hasCapitals: true };
    const own = {
      words: 'otter',
      language: 'fr',
      hasCapitals: true,
      makers: [session.player.storedId()],
    };
    expect([addCopy(session, french), addCopy(session, french)]).toMatchObject([
      { name: 'Week, copy', ...own },
      { name: 'Week, copy (2)', ...own },
    ]);
  });

  test.each<[string[], object, RegExp[]]>([
    [['otter', 'maple', 'freind'], {}, [/^freind: did you mean friend\?$/]],
    [
      ['otter', 'accept', 'add', 'except=but'],
      {},
      [/sound like.*: accept \(except\), add \(ad\)\.$/],
    ],
    [['accept'], { language: 'other' }, []],
    [['otter', 'Monday'], {}, [/^Capitals, as in Monday, count only with --capitals/]],
    [['Monday'], { hasCapitals: true }, []],
  ])('of %j, with %j, would be unfair in a test for %s', (words, choices, notes) => {
    const list = { ...newList('Week', entries(...words)), ...choices };
    expect(notesOnList(home().session, list)).toEqual(
      notes.map((note) => expect.stringMatching(note)),
    );
  });

  test('of the most missed has the ten words that gave the most trouble in all', () => {
    const { session } = home();
    const words = 'ant bee cow elk emu fox gnu hen owl pig ram yak'.split(' ');
    const list = newList('Week', entries(...words.map((word) => `${word}=an animal`)));
    const pupil = (name: string, isWon: boolean, ...met: string[]) => ({
      name,
      attempts: met.map((word) => ({ word, isWon, moves: [wordMove(word)] })),
    });
    const missed = (...pupils: ReturnType<typeof pupil>[]) =>
      addMostMissed(session, list, pupilsOn(words, pupils));
    const kept = missed(pupil('Ada', false, ...words), pupil('Bo', false, 'yak'));
    expect([kept.name, entriesOf(kept)]).toEqual([
      'Week, missed',
      ['yak', ...words.slice(0, 9)].map((word) => ({ word, meaning: 'an animal' })),
    ]);
    expect(() => missed(pupil('Ada', true, 'ant'))).toThrow('Nobody has missed a word');
  });
});
