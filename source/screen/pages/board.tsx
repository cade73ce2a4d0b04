import type { Feedback } from '../../engine/rules.ts';
import { captionsOf } from '../../menus/captions.ts';
import { undoKey } from '../../menus/help.ts';
import type { ActiveRound } from '../../session/active-round.ts';
import { type Phrase, toned } from '../../text/blocks.ts';
import { GridBoard } from '../boards/grid-board.tsx';
import { GuessBoard } from '../boards/guess-board.tsx';
import { SlotBoard } from '../boards/slot-board.tsx';
import { Countdown } from '../components/countdown.tsx';
import { Frame, type Hint } from '../components/frame.tsx';
import { Lines } from '../components/lines.tsx';
import { WordInput } from '../components/word-input.tsx';
import { fit, spread } from '../drawing/rows.ts';
import type { RoundControls } from '../hooks/use-round.ts';
import { textOf } from '../line-editing.ts';
import { type Key, shortcutOf } from '../terminal/keys.ts';

type BoardPageProps = { active: ActiveRound; controls: RoundControls; onHelp(): void };

/** A round in play: the keys that all games share, around the board that suits this one. */
export function BoardPage({ active, controls, onHelp }: BoardPageProps) {
  const { round, showsAids } = active;
  const { board, rack, line, typed } = controls;
  const { body, prompt, nextLetter, aids } = board;
  const isDeadEnd = nextLetter !== undefined && aids?.wordsLeft[nextLetter] === 0;
  const { undo } = round.rules;

  const intercept = (key: Key): boolean => {
    const shortcut = shortcutOf(key);
    const isEmpty = textOf(line) === '';
    if (shortcut === 'escape') controls.pause();
    else if (shortcut === 'tab') controls.hint();
    else if (shortcut === ' ') controls.shuffle();
    else if (shortcut === '?') onHelp();
    else if (shortcut === '-' && isEmpty && undo) controls.undo();
    else if (/^[1-9]$/.test(shortcut) && isEmpty && undo === 'any') controls.undo(shortcut);
    // A doubled Enter is not a mistake worth pointing out.
    else return key.name === 'enter' && isEmpty;
    return true;
  };

  const entry = (width: number, aside = '') => (
    <>
      <Lines
        rows={[
          spread(
            [toned(isDeadEnd ? 'bad' : 'strong', prompt)],
            prompt.length + aside.length + 2 <= width ? [toned('muted', aside)] : [],
            width,
          ),
        ]}
      />
      <WordInput
        line={line}
        width={width}
        onChange={controls.edit}
        onSubmit={controls.submit}
        intercept={intercept}
      />
      <Lines width={width} rows={fit(describe(controls.feedback), width, 2)} />
    </>
  );

  const hints: Hint[] = [
    { key: 'Enter', does: 'play', spare: true },
    { key: 'Space', does: 'shuffle', spare: true },
    { key: 'Tab', does: 'hint' },
    ...(undo ? [{ key: undoKey(round.rules), does: undo === 'any' ? 'take back' : 'undo' }] : []),
    { key: 'Esc', does: 'pause' },
    { key: '?', does: 'help' },
  ];
  const shared = { board, rack, showsAids, entry, typed };
  return (
    <Frame {...captionsOf(active)} bar={<Countdown round={round} />} hints={hints} isBoard>
      {body.kind === 'grid' && <GridBoard {...shared} body={body} />}
      {body.kind === 'guesses' && <GuessBoard {...shared} body={body} />}
      {body.kind === 'slots' && <SlotBoard {...shared} body={body} />}
    </Frame>
  );
}

function describe({ tone, text, detail }: Feedback): Phrase[] {
  const message = {
    good: toned('good', `✓ ${text}`),
    bad: toned('bad', `✗ ${text}`),
    warn: toned('warn', `! ${text}`),
    info: toned('accent', text),
  };
  return [message[tone], detail ? `: ${detail}` : ''];
}
