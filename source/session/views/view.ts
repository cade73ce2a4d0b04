import type { Accent } from '../../engine/game.ts';
import type { Block, DayMark } from '../../engine/page.ts';
import type { Play } from '../play.ts';

/**
 * Every screen, described once for both front ends. Menus and tabs are built each time that they
 * are shown, so they never go stale. Any action may throw InputError, which is shown in place.
 */
export type View = MenuView | TabsView | PageView | QuestionView | CalendarView | PlayView;

/** A view to open on top of this one, or a move among those that are open. */
export type Step = View | 'stay' | 'back' | 'home' | 'quit';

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

export type PlayView = { kind: 'play'; play: Play };

/** A row with one thing to do. */
export function action(label: string, about: string, run: () => Step, note?: string): MenuRow {
  return { label, note, choices: [{ label: '', about, run }] };
}

export function pageTab(title: string, blocks: () => Block[]): TabsView['tabs'][number] {
  return { title, view: () => ({ kind: 'page', title, blocks: blocks() }) };
}

/** The views that are open after `step`, the one on show last. None means that the run is over. */
export function afterStep(open: readonly View[], step: Step, home: () => View): View[] {
  if (step === 'stay') return [...open];
  if (step === 'quit') return [];
  if (step === 'home') return [home()];
  if (step === 'back') return open.slice(0, -1);
  // A question once answered, or a round once over, is not a place to come back to.
  const isSpent = open.at(-1)?.kind === 'question' || open.at(-1)?.kind === 'play';
  return [...(isSpent ? open.slice(0, -1) : open), step];
}
