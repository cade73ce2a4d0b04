import { useState, useSyncExternalStore } from 'react';
import type { Round } from '../../engine/round.ts';
import { normalise } from '../../words/letters.ts';
import { type EditedLine, emptyLine, textOf } from '../line-editing.ts';

/**
 * A board's only way to its round: what to draw, and what it can do. The line is checked as it is
 * typed, by the same pure rules that will judge it.
 */
export function useRound(round: Round) {
  useSyncExternalStore(round.subscribe, () => round.version);
  /** `shown` is the round's feedback when the line was last edited. */
  const [{ line, shown }, setEditing] = useState({ line: emptyLine, shown: round.feedback });
  const text = textOf(line);
  // A hint that was asked for since the last key matters more than a warning about the line.
  const preview = shown === round.feedback ? round.preview(text) : undefined;
  return {
    board: round.board,
    rack: round.rack,
    isPaused: round.paused,
    feedback: preview ?? round.feedback,
    line,
    /** The letters of the line. */
    typed: normalise(text).replace(/[^a-z]/g, ''),
    edit: (edited: EditedLine) => setEditing({ line: edited, shown: round.feedback }),
    submit() {
      setEditing({ line: emptyLine, shown });
      round.enter(text);
    },
    hint: () => round.hint(),
    undo: (which?: string) => round.undo(which),
    shuffle: () => round.shuffle(),
    pause: () => round.pause(),
  };
}

export type RoundControls = ReturnType<typeof useRound>;
