import { useMemo } from 'react';
import { heading } from '../../engine/page.ts';
import type { FinishedRound } from '../../engine/record.ts';
import type { Play } from '../../session/play.ts';
import { resultOf, talliesOf } from '../../session/review.ts';
import type { PageView, Step } from '../../session/views/view.ts';
import { useQuiet } from '../hooks/use-quiet.ts';
import { Page, type PageAction } from './page.tsx';

type ResultProps = { play: Play; finished: FinishedRound; title: string };

export function ResultScreen({ play, finished, title }: ResultProps) {
  const isReady = useQuiet(finished.ending === 'time');
  const { view, actions, prompt } = useMemo(() => {
    const review = resultOf(play, finished);
    const sequel = play.sequel();
    const tallies = talliesOf(play);
    const question = sequel
      ? sequel.question && `${sequel.question} (y/n)`
      : play.setup.series && 'There are no more words.';
    const farewell: PageView = {
      ...review,
      title,
      blocks: [heading('Thanks for playing.'), ...tallies],
    };
    const stop = (): Step => (sequel && !finished.daily && tallies.length > 0 ? farewell : 'back');
    const onward = sequel
      ? [{ key: 'Enter', does: sequel.label, shortcuts: ['enter', 'y'], step: sequel.open }]
      : [];
    const actions: PageAction[] = [
      ...onward,
      { shortcuts: sequel ? ['n'] : ['n', 'enter'], step: stop },
      { key: 'Esc', does: 'menu', shortcuts: ['escape'], step: () => 'back' },
    ];
    return {
      view: { ...review, title, blocks: [...review.blocks, ...tallies] },
      actions,
      prompt: play.asksForMore ? question : undefined,
    };
  }, [play, finished, title]);
  return <Page view={view} actions={actions} prompt={prompt} isLocked={!isReady} />;
}
