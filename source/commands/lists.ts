import { formatBlocks } from '../plain/format.ts';
import { hardestFirst } from '../progress/list-report.ts';
import type { Session } from '../session/session.ts';
import { courses, isCourse } from '../storage/built-in/courses.ts';
import { languages } from '../storage/built-in/dictionaries.ts';
import { readWordFile } from '../storage/given/word-file.ts';
import { entriesOf, type KeptList } from '../storage/kept-list.ts';
import {
  addCopy,
  addList,
  languageFor,
  notesOnList,
  replaceList,
  saveSheet,
} from '../study/lists.ts';
import { describeChange, describeLanguage, markBook, markBookCsv } from '../study/marks.ts';
import { reportCsv, reporter } from '../study/report.ts';
import { listed } from '../text/format.ts';
import { InputError } from '../text/input-error.ts';
import { printable } from '../text/printable.ts';
import { markBookBlocks, notesOn, reportBlocks } from '../views/study/list-report.ts';
import { describeList } from '../views/study/lists.ts';
import { describeEntries } from '../views/study/new-list.ts';
import { otherLanguage } from '../words/language.ts';
import { repeatsIn } from '../words/reading-notes.ts';
import type { Context } from './host.ts';
import { chosenPlayers, openSession } from './setup.ts';

const wordsPreviewed = 10;

type Reading = { separator?: string; columns?: string; encoding?: string };
type AddOptions = Reading & { replace?: boolean; capitals?: boolean };
type Formats = { json?: boolean; csv?: boolean };

export function all(context: Context): string {
  const session = openSession(context);
  const rows = session.data.lists.all().map((list) => {
    const [size = '', ...more] = describeList(session, list);
    return [list.name, size, more.join(', ')];
  });
  const builtIn = `Built in: ${listed(courses().map(({ name }) => name))}.`;
  if (rows.length === 0)
    return `No lists yet. Add one with: wordtui list add NAME FILE\n${builtIn}`;
  return formatBlocks([{ kind: 'table', rows }]);
}

export function add(context: Context, name: string, file: string, options: AddOptions): string {
  const { replace, separator, columns, encoding, capitals: hasCapitals } = options;
  // A list may be in a language that no game has.
  const session = openSession({ ...context, language: undefined });
  const language = context.language && session.lexiconIn(context.language).language;
  const found = session.data.lists.find(name);
  const before = found && isCourse(found) ? undefined : found;
  if (before && !replace)
    throw new InputError(
      `There is already a list called ${before.name}. --replace gives it these words, and keeps its results.`,
    );
  const entries = readWordFile(file, context.notices.add, {
    separator: separator?.replace('\\t', '\t') || undefined,
    columns: columns?.split(','),
    encoding,
  });
  const makers = session.isPlayerKnown ? [session.player.storedId()] : undefined;
  const choices = { language, hasCapitals, makers };
  const keep = (): [KeptList, ...string[]] => {
    if (before && !before.isSent) {
      const list = replaceList(session, before, entries, choices);
      return [list, `Updated ${list.name}.`, ...describeChange(session, before, list)];
    }
    const sent = `${before?.name} was sent here, and only its sender changes it. `;
    const own = { ...choices, language: language ?? languageFor(session, entries) };
    const list = before
      ? addCopy(session, before, choices, entries)
      : addList(session, name, entries, own);
    return [list, `${before ? sent : ''}Kept ${list.name}.`];
  };
  const [list, ...lines] = keep();
  if (!before && !language)
    lines.push(`${describeLanguage(session, list.language)} --language sets that.`);
  const notes = [...repeatsIn(entries), ...notesOnList(session, list)];
  const isForeign = ![...languages(), otherLanguage].includes(list.language);
  if (isForeign && !context.voice()?.canSay(list.language))
    notes.push('This computer has no voice for that language, so its words are not spoken here.');
  const preview = formatBlocks(describeEntries(entriesOf(list), notes, wordsPreviewed));
  return [...lines, preview].join('\n');
}

export function show(context: Context, name: string, { json }: Formats): string {
  const list = openSession(context).data.lists.get(name);
  const words = entriesOf(list).map((entry) => ({ ...entry, meaning: entry.meaning ?? null }));
  if (json) return JSON.stringify({ name: list.name, language: list.language, words });
  return words.map(({ word, meaning }) => (meaning ? `${word} - ${meaning}` : word)).join('\n');
}

export function remove(context: Context, name: string): string {
  const { lists } = openSession(context).data;
  const list = lists.get(name);
  lists.remove(list);
  return `Removed ${list.name}.`;
}

export function report(context: Context, name: string | undefined, { json, csv }: Formats): string {
  const session = openSession(context);
  if (name === undefined) return marks(session, { json, csv });
  const players = chosenPlayers(session);
  const list = session.data.lists.get(name);
  const pupils = reporter(session, players)(list);
  if (!json) return csv ? reportCsv(pupils).trimEnd() : formatBlocks(reportBlocks(pupils));
  const rows = hardestFirst(pupils)
    .flat()
    .map(({ firstTest: _, test = null, ...row }) => ({ ...row, test }));
  const tests = pupils.map(({ player, tests }) => ({ player, tests }));
  return JSON.stringify({ name: list.name, rows, players: tests });
}

function marks(session: Session, { json, csv }: Formats): string {
  const book = markBook(session, chosenPlayers(session));
  if (!json && !csv) return formatBlocks(markBookBlocks(book));
  const players = book.pupils.map(({ player, marks }) => ({ player, marks }));
  if (json) return JSON.stringify({ lists: book.lists, players });
  // On standard error, so that the sheet has nothing but marks.
  for (const note of notesOn(book)) session.notices.add(note);
  return markBookCsv(book).trimEnd();
}

export function sheet(context: Context, name: string, file: string): string {
  const session = openSession(context);
  saveSheet(session, session.data.lists.get(name), file);
  return `Saved ${printable(file)}. Open it in a browser to print it.`;
}
