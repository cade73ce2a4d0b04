import type { Session } from '../../session/session.ts';
import { say, wordsToSay } from '../../session/speech.ts';
import { startSitting, toMeet } from '../../study/start.ts';
import { note } from '../../study/word-book.ts';
import type { Request } from '../../study/words.ts';
import { gap, text, toned } from '../../text/blocks.ts';
import { firstForm, lettersOf, marksIn } from '../../words/spelling.ts';
import { roundView, type View } from '../view.ts';

/** A sitting's first word. A course first shows its new ones, each to be learned or passed over. */
export function sittingView(session: Session, request: Request): View {
  const entry = toMeet(session, request);
  if (!entry) return roundView(startSitting(session, request));
  const { word, meaning = '', sentence = '', language, place, size } = entry;
  const goOn = (kind: 'keep' | 'know') => () => {
    note(session, kind, [{ word, language, list: request.list?.key }]);
    return sittingView(session, request);
  };
  const speak = () => {
    say(session, wordsToSay(entry), language);
    return 'stay' as const;
  };
  speak();
  return {
    kind: 'page',
    title: `${request.list?.name}: word ${place} of ${size}`,
    banner: { word: lettersOf(firstForm(word)), gaps: marksIn(firstForm(word)) },
    needsAnswer: true,
    blocks: [text(toned('accent', word), ': ', toned('strong', meaning)), gap, text(sentence)],
    actions: [
      { key: 'Enter', command: '/learn', does: 'learn it', run: goOn('keep') },
      { key: 'K', command: '/know', does: 'I know this', run: goOn('know') },
      ...(session.voice ? [{ key: '=', command: '/say', does: 'say it again', run: speak }] : []),
    ],
  };
}
