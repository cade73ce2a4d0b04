import type { Feedback, Table } from '../../engine/game.ts';
import { type Phrase, toned } from '../../engine/page.ts';
import type { Play } from '../../session/play.ts';
import { normalise } from '../../words/letters.ts';
import { GridBoard } from '../boards/grid-board.tsx';
import { GuessBoard } from '../boards/guess-board.tsx';
import { SlotBoard } from '../boards/slot-board.tsx';
import { Countdown } from '../components/countdown.tsx';
import { Frame, type Hint } from '../components/frame.tsx';
import { Lines } from '../components/lines.tsx';
import { WordInput } from '../components/word-input.tsx';
import { type EditedLine, textOf } from '../line-editing.ts';
import { fit, spread } from '../rows.ts';
import { type Key, shortcutOf } from '../terminal/keys.ts';

type BoardScreenProps = {
  play: Play;
  title: string;
  status: string;
  line: EditedLine;
  onChange(line: EditedLine): void;
  onHelp(): void;
};

/** A round in play: the keys that all games share, around the board that suits this one. */
export function BoardScreen({ play, title, status, line, onChange, onHelp }: BoardScreenProps) {
  const { round, showsAids } = play;
  const { body, prompt, nextLetter, aids } = round.board;
  const isDeadEnd = nextLetter !== undefined && aids?.wordsLeft[nextLetter] === 0;
  const { undo } = round.table;

  const intercept = (key: Key): boolean => {
    const shortcut = shortcutOf(key);
    const isEmpty = textOf(line) === '';
    if (shortcut === 'escape') play.pause();
    else if (shortcut === 'tab') round.hint();
    else if (shortcut === ' ') round.shuffle();
    else if (shortcut === '?') onHelp();
    else if (shortcut === '-' && isEmpty && undo) round.undo();
    else if (/^[1-9]$/.test(shortcut) && isEmpty && undo === 'any') round.undo(shortcut);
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
        onChange={onChange}
        onSubmit={(text) => round.enter(text)}
        intercept={intercept}
      />
      <Lines width={width} rows={fit(describe(round.feedback), width, 2)} />
    </>
  );

  const hints: Hint[] = [
    { key: 'Enter', does: 'play', spare: true },
    { key: 'Space', does: 'shuffle', spare: true },
    { key: 'Tab', does: 'hint' },
    ...(undo ? [{ key: undoKey(round.table), does: undo === 'any' ? 'take back' : 'undo' }] : []),
    { key: 'Esc', does: 'pause' },
    { key: '?', does: 'help' },
  ];
  const shared = { round, showsAids, entry, typed: normalise(textOf(line)).replace(/[^a-z]/g, '') };
  return (
    <Frame title={title} status={status} bar={<Countdown round={round} />} hints={hints} isBoard>
      {body.kind === 'grid' && <GridBoard {...shared} body={body} />}
      {body.kind === 'guesses' && <GuessBoard {...shared} body={body} />}
      {body.kind === 'slots' && <SlotBoard {...shared} body={body} />}
    </Frame>
  );
}

export const undoKey = ({ undo }: Table) => (undo === 'any' ? '2-6' : '-');

function describe({ tone, text, detail }: Feedback): Phrase[] {
  const message = {
    good: toned('good', `✓ ${text}`),
    bad: toned('bad', `✗ ${text}`),
    info: toned('accent', text),
  };
  return [message[tone], detail ? `: ${detail}` : ''];
}
