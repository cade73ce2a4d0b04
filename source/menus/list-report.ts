import { type Outcome, outcomes, type ReportRow } from '../progress/list-report.ts';
import { listReport } from '../session/list-attempts.ts';
import type { Session } from '../session/session.ts';
import type { KeptList } from '../storage/kept-list.ts';
import { type Block, heading, type Tone, text, toned } from '../text/blocks.ts';
import { capitalise } from '../text/format.ts';
import type { PageView } from './view.ts';

const wordsShown = 300;

/** More players than this are told word by word, since a column each would not fit. */
const mostColumns = 3;

const tones: Record<Outcome, Tone> = {
  missed: 'bad',
  hinted: 'warn',
  'later try': 'accent',
  'first try': 'good',
  'not yet played': 'muted',
};

export function reportPage(session: Session, list: KeptList): PageView {
  return {
    kind: 'page',
    title: list.name,
    banner: { word: 'report' },
    blocks: reportBlocks(listReport(session, list)),
  };
}

/** Players by words, the hardest words first, with the wrong spellings that were tried. */
export function reportBlocks(report: ReportRow[][]): Block[] {
  const players = report[0]?.map(({ player }) => player) ?? [];
  if (!report.some((rows) => rows.some(({ attempts }) => attempts > 0)))
    return [text('Nobody has played this list yet.')];
  const shown = report.slice(0, wordsShown);
  const wordOf = (rows: ReportRow[]) => toned('strong', rows[0]?.word ?? '');
  const since = ({ first, last }: ReportRow) => (last === first ? '' : ` (now ${last})`);
  const whoHad = (rows: ReportRow[]) =>
    outcomes.flatMap((outcome) => {
      const names = rows
        .filter(({ first }) => first === outcome)
        .map((row) => row.player + since(row));
      return names.length > 0 ? `${capitalise(outcome)}: ${names.join(', ')}.` : [];
    });
  const table: Block =
    players.length > mostColumns
      ? { kind: 'table', rows: shown.map((rows) => [wordOf(rows), whoHad(rows).join(' ')]) }
      : {
          kind: 'table',
          header: ['Word', ...players],
          rows: shown.map((rows) => [
            wordOf(rows),
            ...rows.map((row) => toned(tones[row.first], row.first + since(row))),
          ]),
        };
  const tried = shown.flatMap((rows) => {
    const wrong = rows
      .filter((row) => row.wrong.length > 0)
      .map((row) => `${row.wrong.join(', ')} (${row.player})`);
    return wrong.length > 0 ? [[wordOf(rows), wrong.join('; ')]] : [];
  });
  const more = report.length - wordsShown;
  return [
    heading('Each word when first met, the hardest first'),
    table,
    ...(more > 0 ? [text(toned('muted', `${more} more are in the CSV report.`))] : []),
    heading('Wrong spellings'),
    tried.length > 0 ? { kind: 'table', rows: tried } : text(toned('muted', 'None.')),
  ];
}
