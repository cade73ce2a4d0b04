import { useMemo } from 'react';
import { captionsOf } from '../../menus/captions.ts';
import type { ResultView } from '../../menus/view.ts';
import { heading } from '../../text/blocks.ts';
import { useStrayKeys } from '../hooks/use-stray-keys.ts';
import { Page, type PageAction } from './page.tsx';

export function ResultPage({ view }: { view: ResultView }) {
  const { active, review, tallies, next, note } = view;
  const { isStray, isLocked } = useStrayKeys(active.finished?.ending === 'time');
  const { title } = captionsOf(active);
  const page = useMemo(
    () => ({ ...review, title, blocks: [...review.blocks, ...tallies] }),
    [review, title, tallies],
  );
  const farewell = { ...page, blocks: [heading('Thanks for playing.'), ...tallies] };
  const endsSitting = next && !active.state.daily && tallies.length > 0;
  const actions: PageAction[] = [
    ...(next
      ? [{ key: 'Enter', does: next.label, shortcuts: ['enter', 'y'], step: next.open }]
      : []),
    { shortcuts: ['n', 'enter'], step: () => (endsSitting ? farewell : 'back') },
    { key: 'Esc', does: 'menu', shortcuts: ['escape'], step: () => 'back' },
  ];
  const prompt = next?.question && active.game.repeats ? `${next.question} (y/n)` : note;
  return (
    <Page view={page} actions={actions} prompt={prompt} isLocked={isLocked} ignores={isStray} />
  );
}
