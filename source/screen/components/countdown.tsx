import { memo } from 'react';
import type { Round } from '../../engine/round.ts';
import { toned } from '../../text/blocks.ts';
import { formatClock } from '../../text/format.ts';
import { useCountdown } from '../hooks/use-countdown.ts';
import { Rule, useRoom } from './frame.tsx';
import { Lines } from './lines.tsx';

const urgentSeconds = 30;

export const Countdown = memo(function Countdown({ round }: { round: Round }) {
  const left = useCountdown(round);
  const { fullWidth } = useRoom();
  const total = round.setup.puzzle.seconds;
  if (left === undefined || total === undefined) return <Rule />;

  const isUrgent = left <= Math.min(urgentSeconds, total / 2);
  const tone = isUrgent ? 'bad' : 'accent';
  const clock = formatClock(left).padStart(formatClock(total).length);
  const label = isUrgent ? ` ${clock} hurry! ` : clock;
  const length = fullWidth - label.length - 1;
  const filled = Math.ceil((length * left) / total);
  const row = [
    { text: label, tone: isUrgent ? tone : undefined, bold: true, inverse: isUrgent },
    toned(tone, ` ${'━'.repeat(filled)}`),
    toned('muted', '─'.repeat(length - filled)),
  ] as const;
  return <Lines rows={[row]} />;
});
