import { Box } from 'ink';
import { useState } from 'react';
import { isTest } from '../../engine/puzzle.ts';
import { detailOf, type Feedback } from '../../engine/rules.ts';
import { allowWord } from '../../session/house-words.ts';
import { aloneIn, type InPlay } from '../../session/in-play.ts';
import { type Phrase, toned } from '../../text/blocks.ts';
import { unlessRefused } from '../../text/input-error.ts';
import { undoKey } from '../../views/home/help.ts';
import { leaveFor } from '../../views/play/pause.ts';
import { entryHeight } from '../boards/board-props.ts';
import { GridBoard } from '../boards/grid-board.tsx';
import { GuessBoard } from '../boards/guess-board.tsx';
import { SlotBoard } from '../boards/slot-board.tsx';
import { Countdown, Seats } from '../components/clocks.tsx';
import { Frame, useRoom } from '../components/frame.tsx';
import { Lines } from '../components/lines.tsx';
import { textOf, WordInput } from '../components/word-input.tsx';
import { useScreen } from '../context.ts';
import { clip, fit, spaces, widthOf } from '../drawing/rows.ts';
import type { RoundControls } from '../hooks/use-round.ts';
import type { Key } from '../terminal/keys.ts';

type BoardPageProps = {
  active: InPlay;
  controls: RoundControls;
  title: string;
  status: string;
  onHelp(): void;
};

/** A round in play: the keys that all games share, around the board that suits this one. */
export function BoardPage({ active, controls, title, status, onHelp }: BoardPageProps) {
  const { round } = active;
  const match = 'match' in active ? active.match : undefined;
  const alone = aloneIn(active);
  const { board, line, typed } = controls;
  const { body, isDeadEnd } = board;
  const prompt = board.wanted?.text ?? board.prompt;
  const { undo, isLeisurely } = round.rules;
  const { go } = useScreen();
  const room = useRoom(true);
  const [showsWordsLeft, setShowsWordsLeft] = useState(false);
  // A large window shows them all the time.
  const canShowWordsLeft = alone?.showsAids && board.aids !== undefined && room.size !== 'large';

  const unknownWord = alone?.hasHouseWords ? controls.feedback.unknownWord : undefined;
  const feedback = unknownWord
    ? { ...controls.feedback, text: `${controls.feedback.text} + allows it.` }
    : controls.feedback;
  const allow = (word: string) => {
    unlessRefused(() => allowWord(active.session, word), active.session.notices.add);
    round.enter(word);
  };

  const intercept = ({ name, text, shortcut }: Key): boolean => {
    const isEmpty = textOf(line) === '';
    // The space or the question mark of a phrase is part of it.
    const isOfPhrase = board.isHidden || round.setup.puzzle.spelling?.includes(text);
    if (shortcut === 'escape' && isLeisurely) go(() => leaveFor(active, 'back'));
    else if (shortcut === 'escape') active.pause();
    // While it is nobody's turn, every key but a pause is ignored.
    else if (match?.isWaiting) return true;
    else if (shortcut === '=' && alone?.speech.isOffered) alone.speech.repeat();
    else if (!isEmpty && text && isOfPhrase) return false;
    else if (shortcut === 'tab' && isTest(round.setup)) round.noteHelp();
    else if (shortcut === 'tab') round.hint();
    else if (shortcut === ' ') round.shuffle();
    else if (shortcut === '?') onHelp();
    else if (shortcut === '=' && board.aids) setShowsWordsLeft(!showsWordsLeft);
    else if (shortcut === '+' && isEmpty && unknownWord) allow(unknownWord);
    else if (shortcut === '-' && isEmpty && undo) round.undo();
    else if (/^[1-9]$/.test(shortcut) && isEmpty && undo === 'any') round.undo(shortcut);
    // A doubled Enter is not a mistake worth pointing out.
    else return name === 'enter' && isEmpty;
    return true;
  };

  const entry = (width: number, aside = '') => {
    const asked = (name = '') => [
      toned('muted', aside && `${aside} · `),
      toned(isDeadEnd ? 'bad' : 'strong', name + prompt),
    ];
    // The title names the seat too, so its name gives way first.
    const named = asked(board.whose && `${board.whose}: `);
    const wanted = widthOf(named) <= width - 16 ? named : clip(asked(), width - 10);
    return (
      <>
        <Box width={width} flexShrink={0}>
          <WordInput
            line={line}
            width={width - widthOf(wanted) - 1}
            onChange={controls.edit}
            onSubmit={(_, isPasted) => controls.submit(isPasted)}
            intercept={intercept}
          />
          <Lines rows={[[spaces(1), ...wanted]]} />
        </Box>
        <Lines width={width} rows={fit(describe(feedback), width, entryHeight - 1)} />
      </>
    );
  };

  const hints = [
    !canShowWordsLeft && { key: 'Enter', does: 'play', spare: true },
    !board.isHidden && { key: 'Space', does: 'shuffle', spare: true },
    alone?.speech.isOffered && {
      key: '=',
      does: alone.speech.isSpoken ? 'say it again' : 'hear it',
    },
    isTest(round.setup) && !alone?.speech.glimpse && { key: 'Tab', does: 'show it' },
    !(match || isTest(round.setup) || 'model' in body) && { key: 'Tab', does: 'hint' },
    undo && { key: undoKey(round.rules), does: undo === 'any' ? 'take back' : 'undo' },
    canShowWordsLeft && { key: '=', does: showsWordsLeft ? 'chain' : 'left', spare: true },
    { key: 'Esc', does: isLeisurely ? 'later' : 'pause' },
    { key: '?', does: 'help' },
  ];
  const bar = match ? <Seats match={match} /> : <Countdown round={round} />;
  const shared = { active, board, rack: round.rack, room, entry, typed };
  return (
    <Frame title={title} status={status} bar={bar} hints={hints} isBoard>
      {body.kind === 'grid' && (
        <GridBoard {...shared} body={body} showsWordsLeft={showsWordsLeft} feedback={feedback} />
      )}
      {body.kind === 'guesses' && <GuessBoard {...shared} body={body} />}
      {body.kind === 'slots' && <SlotBoard {...shared} body={body} />}
    </Frame>
  );
}

function describe({ tone, text, detail }: Feedback): Phrase[] {
  const mark = { good: '✓ ', bad: '✗ ', warn: '! ', info: '' }[tone];
  return [toned(tone === 'info' ? 'accent' : tone, mark + text), detailOf({ text, detail })];
}
