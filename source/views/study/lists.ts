import { uniq } from 'es-toolkit/array';
import type { Session } from '../../session/session.ts';
import { courses, isCourse } from '../../storage/built-in/courses.ts';
import { languages } from '../../storage/built-in/dictionaries.ts';
import { entriesOf, type KeptList } from '../../storage/kept-list.ts';
import { checkName, renamed } from '../../storage/names.ts';
import { addCopy, type Choices, isMaker, saveSheet, withChoices } from '../../study/lists.ts';
import { checkNotInTest, unfinishedSittings } from '../../study/resume.ts';
import { type BookCard, bookOf } from '../../study/word-book.ts';
import { bookSource, listSource, type Request, tallyOf } from '../../study/words.ts';
import { toned } from '../../text/blocks.ts';
import { dotted, plural } from '../../text/format.ts';
import { InputError } from '../../text/input-error.ts';
import { english, otherLanguage } from '../../words/language.ts';
import { action, choice, confirm, type MenuRow, menu, question, type View } from '../view.ts';
import { sittingView } from './course.ts';
import { editor } from './list-editor.ts';
import { markBookPage, reportPage } from './list-report.ts';
import { newListRow } from './new-list.ts';
import { askWhereToSave } from './paths.ts';
import { describeLearning } from './sitting.ts';
import { wordBook } from './word-book.ts';

export const sizeOf = ({ words }: Pick<KeptList, 'words'>) =>
  plural(words.match(/.+/g)?.length ?? 0, 'word');

/** A list as it is now, unless the player's unfinished test has still to ask some of its words. */
export function inReach(session: Session, list: KeptList): KeptList {
  const now = session.data.lists.current(list);
  checkNotInTest(session, entriesOf(now));
  return now;
}

function studying(session: Session, way: Omit<Request, 'list'>, list?: KeptList) {
  return () => {
    if (!list) checkNotInTest(session, bookOf(session));
    return sittingView(session, { ...way, list: list && inReach(session, list) });
  };
}

/** What is done with a list less often than practising it and being tested on it. */
function listPage(session: Session, list: KeptList, back: View): View {
  const now = () => inReach(session, list);
  const shown = () => session.data.lists.find(list.key) ?? { ...list, words: '' };
  const game = 'A game for points: three guesses at each jumbled word';
  const shuffled = studying(session, { kind: 'play', isShuffled: true }, list);
  const inOrder = studying(session, { kind: 'play' }, list);
  const scramble = [
    choice('In order', `${game}, from where you stopped.`, inOrder),
    choice('Shuffled', `${game}, in any order.`, shuffled),
  ];
  const reverse = studying(session, { kind: 'practice', isReversed: true }, list);
  const save = (path: string) => saveSheet(session, now(), path);
  const sheet = () =>
    askWhereToSave(list.name, `${list.name}.html`, save, 'Open it in a browser to print it.');
  const isOwn = isMaker(session, list);
  const edit =
    isOwn && !list.isSent
      ? [action('Edit', 'Add, change and remove words.', () => editor(session, now()))]
      : [];
  const copy = () => editor(session, addCopy(session, now()));
  const glance = () => [toned('muted', dotted(...describeList(session, shown())))];
  return menu({ title: list.name, intro: list.name, glance }, () => [
    ...edit,
    { label: 'Scramble', choices: scramble },
    action('Reverse', 'Practise giving the meaning of each word.', reverse),
    action('Sheet', 'A page to print: the list, a jumble and its answers.', sheet),
    action('Copy', 'A list of your own to change. This one and its marks stay as they are.', copy),
    ...(edit.length > 0 ? choiceRows(session, shown(), back) : []),
    ...(isOwn
      ? [action('Delete', 'Asks you to confirm.', () => confirmDelete(session, list, back))]
      : []),
  ]);
}

export const describeList = (session: Session, list: KeptList) => [
  sizeOf(list),
  list.language === otherLanguage
    ? 'another language'
    : session.lexiconIn(list.language).facts.name,
  ...(list.hasCapitals ? ['capitals count'] : []),
  ...(list.isSent ? [isCourse(list) ? 'built in, and model-written' : 'sent here'] : []),
];

function choiceRows(session: Session, list: KeptList, back: View): MenuRow[] {
  const { lists } = session.data;
  const setting = (label: string, about: string, choices: Choices) => ({
    label,
    about,
    isCurrent: withChoices(list, choices).settledAt === list.settledAt,
    run() {
      lists.update(list, (own) => withChoices(own, choices));
      return 'stay' as const;
    },
  });
  const explains = 'Its dictionary and its voice. For others: list add --replace --language de';
  const spoken = uniq([...languages(), list.language, otherLanguage]).map((language) =>
    setting(session.lexiconIn(language).facts.name, explains, { language }),
  );
  const cased = 'Whether wednesday is wrong for Wednesday, where there are no tiles.';
  const capitals = [
    setting('Any', cased, { hasCapitals: false }),
    setting('As written', cased, { hasCapitals: true }),
  ];
  const rename = question('Lists', `A new name for ${list.name}`, (name) => {
    lists.update(list, (own) => renamed(own, checkName(name)));
    return back;
  });
  return [
    { label: 'Language', choices: spoken },
    { label: 'Capitals', choices: capitals },
    action('Rename', 'Its results stay with it.', () => rename),
  ];
}

/** The word book, the lists and the courses: each to practise, and to be tested on. */
export function wordsMenu(session: Session): View {
  const rowFor = (list: KeptList, book: BookCard[]): MenuRow => {
    const isUnderWay = () =>
      unfinishedSittings(session).some((one) => one.kind === 'test' && one.list?.key === list.key);
    const test = () =>
      sittingView(session, { kind: 'test', list: isUnderWay() ? list : inReach(session, list) });
    const tested = isCourse(list) ? 'Your latest 20 words, or its first 20' : 'Each word once';
    const choices = [
      practiceChoice(session, book, list),
      choice('Test', `${tested}, with no tiles and no hints.`, test),
      choice('Report', 'The marks, and what was missed.', () =>
        reportPage(session, inReach(session, list)),
      ),
      choice('More', 'Edit or copy it, play it as a game, or print it.', () =>
        listPage(session, list, view),
      ),
    ];
    const { name } = session.lexiconIn(list.language).facts;
    const shortcut = { key: name.charAt(0), does: list.language === english ? 'spelling' : name };
    return { label: list.name, choices, shortcut: isCourse(list) ? shortcut : undefined };
  };
  const edit = choice('Edit', 'Add and remove words, and choose their meanings.', () => {
    checkNotInTest(session, bookOf(session));
    return wordBook(session);
  });
  const marks = action('Marks', 'The first test of each list, for each pupil.', () => {
    checkNotInTest(session, session.data.lists.all().flatMap(entriesOf));
    return markBookPage(session);
  });
  const intro = 'Your word book, the lists of this computer, and the courses';
  const view: View = menu({ title: 'Words', banner: 'words', intro }, () => {
    const book = bookOf(session);
    const lists = session.data.lists.all();
    return [
      { label: 'Word book', choices: [practiceChoice(session, book), edit] },
      newListRow(session),
      ...lists.map((list) => rowFor(list, book)),
      ...(lists.length > 0 ? [marks] : []),
      ...courses().map((course) => rowFor(course, book)),
    ];
  });
  return view;
}

/** "Practise 3", where three are due. */
export function practiceChoice(session: Session, book: BookCard[], list?: KeptList) {
  const tally = tallyOf((list ? listSource(list, book) : bookSource(book)).words, session.studyDay);
  const about = (tally.due > 0 ? `${tally.due} due. ` : '') + describeLearning(tally);
  const run = studying(session, { kind: 'practice' }, list);
  const { due } = tally;
  return { ...choice(due > 0 ? `Practise ${due}` : 'Practise', about, run), due };
}

function confirmDelete({ data }: Session, list: KeptList, back: View): View {
  const warning = `This deletes ${list.name} for everyone. The rounds played on it are kept.`;
  return confirm('Lists', 'delete', warning, () => {
    const now = data.lists.current(list);
    if (now.name !== list.name) throw new InputError(`${list.name} is now called ${now.name}.`);
    data.lists.remove(now);
    return back;
  });
}
