import type { Accent } from '../engine/game.ts';
import type { Feedback } from '../engine/rules.ts';
import type { ActiveMatch } from '../session/active-match.ts';
import type { ActiveRound } from '../session/active-round.ts';
import type { ShareText } from '../session/session.ts';
import type { Block, Phrase, Span, TileRow } from '../text/blocks.ts';
import type { Lexicon } from '../words/lexicon.ts';

/**
 * Every screen, described once for both front ends. Menus and tabs are built each time that they
 * are shown, so they never go stale. Any action may throw InputError, which is shown in place.
 */
export type View =
  | MenuView
  | TabsView
  | PageView
  | QuestionView
  | CalendarView
  | WordsView
  | RoundView
  | { kind: 'match'; active: ActiveMatch }
  | ResultView;

/** A view to open, or a move among those that are open. */
export type Step = View | ReturnType<typeof home> | 'stay' | 'back' | 'quit';

export type Choice = {
  label: string;
  about?: string;
  /** Set on all the choices of a row that is a setting. */
  isCurrent?: boolean;
  /** The one that is offered first, if that is not the leftmost. */
  isUsual?: boolean;
  run(): Step;
};

/** A row offers its choices side by side. */
export type MenuRow = {
  label: string;
  note?: string;
  choices: Choice[];
  /** What it is for. On the screen this stands in for the choices until the cursor comes. */
  gist?: string;
  picture?: TileRow[];
  accent?: Accent;
  /** A row that comes and goes. Plain mode gives it the last numbers, so that the other numbers stay put. */
  isPassing?: boolean;
  /** On the screen, a letter that takes its first choice from anywhere in the menu. */
  shortcut?: { key: string; does: string };
};

export type MenuView = {
  kind: 'menu';
  isMain?: boolean;
  title: string;
  /** A word to draw in tiles above it. */
  banner?: string;
  intro?: string;
  /** How things stand, in a line. */
  glance?(): Phrase[];
  /** What stands beside a row that has no picture. */
  aside?(isLarge: boolean): Block[];
  rows(): MenuRow[];
};

export type TabsView = {
  kind: 'tabs';
  title: string;
  tabs: { title: string; view(): PageView | MenuView }[];
};

export type PageView = {
  kind: 'page';
  title: string;
  accent?: Accent;
  banner?: TileRow;
  blocks: Block[];
  /** Whether play has just led here: keys still arriving are ignored, and it is not come back to. */
  endsPlay?: true;
  /** Whether it waits for one of its actions: Enter alone does not leave it, and it is not come back to. */
  needsAnswer?: boolean;
  /** What explains its words, if they may not be of the player's own language. */
  lexicon?: Lexicon;
  share?: ShareText;
  actions?: (Action & { run(): Step })[];
};

/** Something to do: by a key on the screen, and by a command in plain mode. */
export type Action = { key: string; command: string; does: string };

/** An action is given its `name`, where the word alone may not say which it is. */
export type WordEntry = {
  word: string;
  name?: string;
  meaning?: string;
  note?: Span;
  lexicon?: Lexicon;
};

/** Words that can be filtered and sorted. An action gives a view to open, or says what it did. */
export type WordsView = {
  kind: 'words';
  title: string;
  entries(): WordEntry[];
  lexicon?: Lexicon;
  /** Whether they come in an order of their own, which is then shown first. */
  isOrdered?: boolean;
  whenEmpty: string;
  actions: (Action & { takes?: 'typed' | 'selected'; run(word: string): View | string })[];
};

/** What is done to a word has the same key and command wherever words are kept. */
export const edits = {
  add: { key: 'Enter', command: '/add', does: 'add', takes: 'typed' },
  change: { key: '→', command: '/change', does: 'change', takes: 'selected' },
  remove: { key: 'Del', command: '/remove', does: 'remove', takes: 'selected' },
} as const;

export type QuestionView = {
  kind: 'question';
  title: string;
  intro?: string;
  prompt: string;
  /** What is on the line to begin with, to be edited. */
  initial?: string;
  /** The answer may be several lines: `typed` or pasted until an empty one, or only `pasted`. */
  takesLines?: 'typed' | 'pasted';
  answer(text: string): Step;
};

export type CalendarView = {
  kind: 'calendar';
  title: string;
  today: string;
  /** For each day whose set has been begun. */
  isDone(): Readonly<Record<string, boolean>>;
  /** What a day has besides its set. */
  events: { event: string; title: string }[];
  describe(day: string): string;
  open(day: string, event?: string): Step;
};

/** It may come straight `after` another round, whose last word is then still to be read. */
export type RoundView = { kind: 'round'; active: ActiveRound; after?: Feedback };

/** A round that has just ended, and the ways on from it. */
export type ResultView = {
  kind: 'result';
  active: ActiveRound;
  review: PageView;
  /** What closes a sitting: the tallies, and the words that it missed. */
  closing: Block[];
  /** Without a `question`, it is the obvious thing to do. */
  next?: { label: string; question?: string; open(): Step };
  /** Why nothing comes next, where something might have. */
  note?: string;
};

/** The main menu, with nothing left open behind it. */
export const home = (intro?: string) => ({ kind: 'home', intro }) as const;

export const enterOf = ({ actions }: PageView) => actions?.find(({ key }) => key === 'Enter');

export const roundView = (active: ActiveRound): RoundView => ({ kind: 'round', active });

export const matchView = (active: ActiveMatch): View => ({ kind: 'match', active });

export function menu(heads: Omit<MenuView, 'kind' | 'rows'>, rows: () => MenuRow[]): MenuView {
  return { kind: 'menu', ...heads, rows };
}

export function choice(label: string, about: string, run: () => Step): Choice {
  return { label, about, run };
}

/** A row with one thing to do. */
export function action(label: string, about: string, run: () => Step, note?: string): MenuRow {
  return { label, note, choices: [{ label: '', about, run }] };
}

/** A page that is only there to be read, under a word in tiles. */
export function page(title: string, word: string, blocks: Block[]): PageView {
  return { kind: 'page', title, banner: { word }, blocks };
}

/** Figures are large enough to head a tab by themselves. */
export function pageTab(title: string, content: () => Block[]): TabsView['tabs'][number] {
  const view = (): PageView => {
    const blocks = content();
    const banner = blocks[0]?.kind === 'figures' ? undefined : { word: title.toLowerCase() };
    return { kind: 'page', title, banner, blocks };
  };
  return { title, view };
}

export function question(
  title: string,
  prompt: string,
  answer: QuestionView['answer'],
  intro?: string,
): QuestionView {
  return { kind: 'question', title, prompt, answer, intro };
}

/** Asks for a "yes" before something that cannot be undone, such as to "delete". */
export function confirm(title: string, verb: string, warning: string, run: () => Step): View {
  const answer = (text: string) => (text.trim().toLowerCase() === 'yes' ? run() : 'back');
  return question(title, `Type yes to ${verb}`, answer, warning);
}

export const meaningOfEntry = ({ word, meaning, lexicon }: WordEntry, usual: Lexicon) =>
  meaning || (lexicon ?? usual).meaningOf(word);
