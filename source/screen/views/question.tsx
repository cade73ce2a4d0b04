import { useState } from 'react';
import { wrap } from '../../engine/layout.ts';
import { toned } from '../../engine/page.ts';
import type { QuestionView } from '../../session/views/view.ts';
import { Frame, useRoom } from '../components/frame.tsx';
import { Lines } from '../components/lines.tsx';
import { Logo } from '../components/logo.tsx';
import { WordInput } from '../components/word-input.tsx';
import { useScreen } from '../context.ts';
import { emptyLine } from '../line-editing.ts';
import { fit } from '../rows.ts';
import type { Key } from '../terminal/keys.ts';

export function Question({ view }: { view: QuestionView }) {
  const { go } = useScreen();
  const width = Math.min(useRoom().width, 60);
  const [line, setLine] = useState(emptyLine);
  const [refusal, setRefusal] = useState<string>();
  const isWelcome = view.title === '';

  const intercept = ({ name }: Key) => {
    if (name === 'escape') go(() => (isWelcome ? 'quit' : 'back'));
    return name === 'escape';
  };
  const submit = (text: string) => {
    const reason = go(() => view.answer(text));
    setRefusal(reason);
    // A long code with one slip in it should not have to be typed again.
    if (reason) setLine({ before: text, after: '' });
  };

  const intro = view.intro ? [...wrap([view.intro], width), []] : [];
  const hints = [
    { key: 'Enter', does: 'go on' },
    { key: 'Esc', does: isWelcome ? 'quit' : 'back' },
  ];
  return (
    <Frame title={view.title} status={isWelcome ? '' : undefined} hints={hints}>
      {isWelcome && <Logo />}
      <Lines rows={[...intro, ...wrap([toned('strong', view.prompt)], width)]} width={width} />
      <WordInput
        line={line}
        width={width}
        onChange={setLine}
        onSubmit={submit}
        intercept={intercept}
      />
      <Lines rows={fit(refusal ? [toned('bad', `✗ ${refusal}`)] : [], width, 2)} width={width} />
    </Frame>
  );
}
