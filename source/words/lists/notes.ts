import { groupBy, maxBy } from 'es-toolkit/array';
import { entryOf, isPhrase, isWord, type Line, type ListEntry, type Reading } from './entry.ts';
import { listMarker, withoutAside, withoutMarkup } from './markup.ts';

/** What a line of typed or Markdown text seems to be, taken alone. */
type Note = {
  line: Line;
  kind: 'entry' | 'words' | 'heading' | 'prose';
  /** Without its marker and its markup. */
  text: string;
  entries: ListEntry[];
  /** Numbered, bulleted or in bold. */
  isMarked: boolean;
};

export const meaningSeparator = /\s[-–—=]+\s|[–—\t]|:\s|\s?=\s?/;

const smallWords = /\b(a|an|the|to|of|or|is|are|that|with|for|in|on|your|these|each)\b/i;

/** A list as a person types it: words, perhaps with meanings, among titles and sentences. */
export function readNotes(lines: readonly Line[]): Reading {
  const notes = lines.map(noteOf);
  const remarks = [takeHeadings(notes), takeSpacedLines(notes), takeNextLines(notes)];
  const entries = notes.filter((note) => note.entries.length > 0);
  const isMostlyMarked = 2 * entries.filter(({ isMarked }) => isMarked).length > entries.length;
  // "Spelling list: week 3" has the shape of an entry, but is not like the others.
  const isTitle = (note: Note) => {
    const [{ word = '', meaning = '' } = {}] = note.entries;
    const isOdd = isMostlyMarked || (note === notes[0] && !isWord(word) && notes.length > 1);
    return meaning !== '' && !note.isMarked && note.kind === 'entry' && isOdd;
  };
  const reading: Reading = { entries: [], skipped: [], remark: remarks.find(Boolean) };
  for (const note of notes) {
    if (note.entries.length > 0 && !isTitle(note))
      for (const entry of note.entries) reading.entries.push(entry);
    else if (note.kind !== 'heading' && note.text !== '') reading.skipped.push(note.line);
  }
  return reading;
}

function noteOf(line: Line): Note {
  const note = (kind: Note['kind'], entries: ListEntry[] = []) => ({
    line,
    kind,
    text,
    entries,
    isMarked,
  });
  let [text, isMarked] = [line.text, false];
  if (isWord(text)) return note('entry', [{ word: text }]);
  const bare = text.replace(/^(#+|>|:)\s*/, '').replace(listMarker, '');
  const [, bold = '', afterBold = ''] = /^(?:\*\*|__)(.+?)(?:\*\*|__)(.*)/.exec(bare) ?? [];
  text = withoutMarkup(bare).replace(/^[-=|:\s]+$/, '');
  isMarked = listMarker.test(line.text) || bold !== '';
  if (line.text.startsWith('#')) return note('heading');

  const separator = meaningSeparator.exec(text);
  const [head, rest] = separator
    ? [text.slice(0, separator.index).trim(), text.slice(separator.index + separator[0].length)]
    : bold
      ? [bold.replace(/:$/, ''), withoutMarkup(afterBold)]
      : [text, ''];
  const several = (rest || head)
    .replace(/\.$/, '')
    .split(/\s*[,;|]\s*(?:and )?/)
    .filter(Boolean);
  // "Week 3: otter, maple" holds two words, but "big: large, huge" holds one.
  if (
    several.length > 1 &&
    several.every(isWord) &&
    !(rest && isWord(withoutAside(head)) && !/^[A-Z].*[^isu]s$/.test(head))
  ) {
    return note(
      'words',
      several.map((word) => ({ word })),
    );
  }
  const word = withoutAside(head).replace(/^["“](.*)["”]$|[,;]$/, '$1');
  const meaning =
    rest || head.slice(withoutAside(head).length).replace(/^ *\((.{12,})\)$|.*/, '$1');
  return isWord(word) || (meaning && isPhrase(word))
    ? note('entry', [entryOf(word, meaning)])
    : note('prose');
}

/** A glossary may make each word a heading, with its meaning below. */
function takeHeadings(notes: Note[]): undefined {
  const heads = notes.filter(
    (note, index) =>
      note.kind === 'heading' && isWord(note.text) && notes[index + 1]?.kind === 'prose',
  );
  if (heads.length < 2 || heads.length <= notes.filter(({ entries }) => entries.length > 0).length)
    return;
  const levelOf = ({ line }: Note) => /^#*/.exec(line.text)?.[0] ?? '';
  for (const note of maxBy(Object.values(groupBy(heads, levelOf)), ({ length }) => length) ?? []) {
    Object.assign(note, { kind: 'words', entries: [{ word: note.text }] });
  }
}

/** Where most lines are words with only spaces between: several words, or a word and then its meaning. */
function takeSpacedLines(notes: Note[]): string | undefined {
  const isSentence = (text: string) => /^\p{Lu}(?!\p{Lu}).*[.!?:]$/u.test(text);
  const spaced = notes.filter(
    ({ kind, text }) =>
      kind === 'prose' && isWord(text.split(' ', 1)[0] ?? '') && !isSentence(text),
  );
  if (
    spaced.length <=
    notes.filter(({ entries }) => entries.length > 0).length + Number(notes.length > 1)
  )
    return undefined;
  const isJustWords = ({ text }: Note) =>
    text.split(/ +/).every(isWord) && !/^\p{Lu}{2,} .*\p{Ll}/u.test(text);
  const isDefined =
    2 *
      spaced.filter((note) => !isJustWords(note) || smallWords.test(note.text.replace(/^\S+/, '')))
        .length >
    spaced.length;
  for (const note of spaced) {
    const [word = '', ...rest] = note.text.split(/ +/);
    if (isDefined) note.entries = [entryOf(word, /\p{L}/u.test(rest.join()) ? rest.join(' ') : '')];
    else if (isJustWords(note)) note.entries = [word, ...rest].map((each) => ({ word: each }));
  }
  return isDefined
    ? 'The first word of each line was read as the word, and the rest as its meaning.'
    : 'Each line was read as several words, with no meanings.';
}

/** Where nearly every word has a sentence on the next line, that is its meaning. */
function takeNextLines(notes: Note[]): string | undefined {
  const isBare = (note?: Note) => note?.entries.length === 1 && !note.entries[0]?.meaning;
  const pairs = notes.flatMap((note, index) => {
    const before = notes[index - 1];
    return note.kind === 'prose' &&
      note.entries.length === 0 &&
      note.text.includes(' ') &&
      before &&
      isBare(before)
      ? { before, note }
      : [];
  });
  if (pairs.length < 2 || pairs.length < 0.75 * notes.filter(isBare).length) return undefined;
  for (const { before, note } of pairs) {
    Object.assign(before, {
      kind: 'words',
      entries: before.entries.map(({ word }) => entryOf(word, note.text)),
    });
    note.text = '';
  }
  return 'The line after each word was read as its meaning.';
}
