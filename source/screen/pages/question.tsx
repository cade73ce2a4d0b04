import { useState } from 'react';
import type { QuestionView } from '../../menus/view.ts';
import { toned } from '../../text/blocks.ts';
import { wrap } from '../../text/layout.ts';
import { Frame, useRoom } from '../components/frame.tsx';
import { Lines } from '../components/lines.tsx';
import { WordInput } from '../components/word-input.tsx';
import { useScreen } from '../context.ts';
import { drawPicture } from '../drawing/charts.ts';
import { fit } from '../drawing/rows.ts';
import { emptyLine } from '../line-editing.ts';
import type { Key } from '../terminal/keys.ts';

export function Question({ view }: { view: QuestionView }) {
  const { go } = useScreen();
  const room = useRoom();
  const width = Math.min(room.width, room.size === 'large' ? 84 : 64);
  const banner = drawPicture(
    [{ word: (view.title || 'wordtui').toLowerCase() }],
    room.width,
    room.tileHeight,
    room.theme,
  );
  const [line, setLine] = useState(emptyLine);
  const [refusal, setRefusal] = useState<string>();
  const isWelcome = view.title === '';

  const intercept = ({ name }: Key) => {
    if (name === 'escape') go(() => (isWelcome ? 'quit' : 'back'));
    return name === 'escape';
  };
  // A refused answer stays on the line, so that one slip in a long code can be mended.
  const submit = (text: string) => setRefusal(go(() => view.answer(text)));

  const intro = view.intro ? [...wrap([view.intro], width), []] : [];
  const hints = [
    { key: 'Enter', does: 'go on' },
    { key: 'Esc', does: isWelcome ? 'quit' : 'back' },
  ];
  return (
    <Frame title={view.title} status={isWelcome ? '' : undefined} hints={hints}>
      <Lines rows={[...banner, []]} />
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
