import stringWidth from 'string-width';
import type { Match } from '../../engine/match.ts';
import { toned } from '../../text/blocks.ts';
import { formatClock } from '../../text/format.ts';
import { lineText } from '../../text/layout.ts';
import { useScreen } from '../context.ts';
import { clip, pill } from '../drawing/rows.ts';
import type { Row } from '../drawing/theme.ts';
import { useCountdown } from '../hooks/use-countdown.ts';
import { Lines } from './lines.tsx';

/** Every seat with its clock or its score. The one whose turn it is stands out, with or without colour. */
export function Seats({ match }: { match: Match }) {
  useCountdown(match.round);
  const width = useScreen().columns - 2;
  const each = Math.floor(width / match.standings.length);
  const row = match.standings.flatMap(({ name, score, left, isOut }, seat): Row => {
    const figure = left === undefined ? String(score) : isOut ? 'out' : formatClock(left);
    const isTurn = seat === match.position.turn;
    const shown = lineText([...clip([{ text: name }], each - figure.length - 3)]);
    const text = `${isTurn ? '►' : ''}${shown} ${figure}`;
    const isUrgent = left !== undefined && left <= 10;
    const margin = each - stringWidth(text);
    const padded = ' '.repeat(Math.floor(margin / 2)) + text + ' '.repeat(Math.ceil(margin / 2));
    return [
      isTurn ? { ...pill('', isUrgent ? 'bad' : 'accent'), text: padded } : toned('muted', padded),
    ];
  });
  return <Lines rows={[row]} />;
}
