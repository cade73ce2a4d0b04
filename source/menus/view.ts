import type { Accent } from '../engine/game.ts';
import type { ActiveRound } from '../session/active-round.ts';
import type { Block, DayMark } from '../text/blocks.ts';

/**
 * Every screen, described once for both front ends. Menus and tabs are built each time that they
 * are shown, so they never go stale. Any action may throw InputError, which is shown in place.
 */
export type View =
  MenuView | TabsView | PageView | QuestionView | CalendarView | RoundView | ResultView;

/** A view to open, or a move among those that are open. */
export type Step = View | 'stay' | 'back' | 'quit';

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
export type MenuRow = { label: string; note?: string; choices: Choice[] };

/** The main menu has no title. */
export type MenuView = { kind: 'menu'; title: string; intro?: string; rows(): MenuRow[] };

export type TabsView = {
  kind: 'tabs';
  title: string;
  tabs: { title: string; view(): PageView | MenuView }[];
};

export type PageView = {
  kind: 'page';
  title: string;
  accent?: Accent;
  blocks: Block[];
  share?: string;
};

export type QuestionView = {
  kind: 'question';
  title: string;
  intro?: string;
  prompt: string;
  answer(text: string): Step;
};

export type CalendarView = {
  kind: 'calendar';
  title: string;
  today: string;
  marks(): Readonly<Record<string, DayMark>>;
  describe(day: string): string;
  open(day: string): Step;
};

export type RoundView = { kind: 'round'; active: ActiveRound };

/** A round that has just ended, and the ways on from it. */
export type ResultView = {
  kind: 'result';
  active: ActiveRound;
  review: PageView;
  /** The tallies that close a sitting. */
  tallies: Block[];
  /** Without a `question`, it is the obvious thing to do. */
  next?: { label: string; question?: string; open(): Step };
  /** Why nothing comes next, where something might have. */
  note?: string;
};

export const roundView = (active: ActiveRound): RoundView => ({ kind: 'round', active });

export const choice = (label: string, about: string, run: () => Step): Choice => ({
  label,
  about,
  run,
});

/** A row with one thing to do. */
export function action(label: string, about: string, run: () => Step, note?: string): MenuRow {
  return { label, note, choices: [{ label: '', about, run }] };
}

export function pageTab(title: string, blocks: () => Block[]): TabsView['tabs'][number] {
  return { title, view: () => ({ kind: 'page', title, blocks: blocks() }) };
}
