import { uniqWith } from 'es-toolkit/array';
import { pass } from '../../engine/rules.ts';
import type { TestResult } from '../../progress/list-report.ts';
import { isDue } from '../../progress/word-book.ts';
import type { ActiveRound } from '../../session/active-round.ts';
import type { Session } from '../../session/session.ts';
import type { Answer, Sitting } from '../../storage/kept-sitting.ts';
import { describeMark } from '../../study/marks.ts';
import { asReported } from '../../study/report.ts';
import { unfinishedSittings } from '../../study/resume.ts';
import { roundIn } from '../../study/rounds.ts';
import { isSameWord, missesIn, questionOn } from '../../study/sitting.ts';
import { startAgain, toPractise } from '../../study/start.ts';
import { nameOfWord } from '../../study/word-book.ts';
import { sourceNow, tallyOf } from '../../study/words.ts';
import { type Block, bannerOf, heading, text, toned, wordSpan } from '../../text/blocks.ts';
import { whenIs } from '../../text/dates.ts';
import { plural } from '../../text/format.ts';
import { describeDifference, spellOut } from '../../words/difference.ts';
import { rightAnswers } from '../../words/spelling.ts';
import { type PageView, type ResultView, roundView, type View } from '../view.ts';
import { sittingView } from './course.ts';

const outcomeTones = {
  missed: 'bad',
  hinted: 'warn',
  'later try': 'accent',
  'first try': 'good',
  'not yet played': 'muted',
} as const;

/** Practice and a test go straight from word to word, and end on one page. */
export function nextInSitting({ session, round, game }: ActiveRound, sitting: Sitting): View {
  const next = roundIn(session, sitting);
  if (next) return { ...roundView(next), after: round.feedback };
  // This clears its save away.
  unfinishedSittings(session);
  const { answers, tests } = asReported(session, sitting);
  const ended = { ...sitting, answers };
  const end = sitting.kind === 'test' ? testResult(ended, tests) : practiceResult(session, ended);
  return { kind: 'page', title: round.rules.title, accent: game.accent, endsPlay: true, ...end };
}

/** In play each word has its review, which leads to the next, or at the end to those that were missed. */
export function waysOn(
  { session, game }: ActiveRound,
  sitting: Sitting,
): Pick<ResultView, 'next' | 'note'> {
  const next = roundIn(session, sitting);
  if (next) return { next: { label: 'next word', open: () => roundView(next) } };
  unfinishedSittings(session);
  const { asked, score } = sitting;
  const note = `There are no more words. You got ${asked - missesIn(sitting).length} of ${asked} right: ${plural(score, game.unit)}.`;
  const again = startAgain(session, sitting);
  if (!again) return { note };
  const count = again.setup.sitting?.words.length ?? 0;
  const question = `Play the ${count > 1 ? `${count} missed words` : 'missed word'} again?`;
  return { note, next: { label: 'missed words', question, open: () => roundView(again) } };
}

const spanOf = ({ word, language }: Answer) => ({ ...wordSpan(word), language });

type Ending = Pick<PageView, 'banner' | 'blocks' | 'actions'>;

/** A listener cannot tell "nite" from "knight", so the difference is spelled out. */
function describeWrong({ word, written, hasCapitals }: Answer): string {
  if ([pass, ''].includes(written)) return 'passed';
  const [right = word] = rightAnswers(word, hasCapitals);
  return `you wrote ${written}: ${describeDifference(written, right) ?? `it is ${spellOut(right)}`}`;
}

function testResult(sitting: Sitting, [first, retake]: TestResult[]): Ending {
  const { answers } = sitting;
  const rows = answers.map((answer) => {
    const mark =
      answer.outcome === 'missed' ? toned('bad', describeWrong(answer)) : toned('good', 'right');
    return [spanOf(answer), mark];
  });
  const missed = missesIn(sitting).length;
  const score = toned('strong', `${answers.length - missed} of ${answers.length} right.`);
  const blocks: Block[] = [
    text(score, missed > 0 ? ' What you missed is due in practice.' : ''),
    ...(retake
      ? [text(`This was a retake. Your mark is that of your first test: ${describeMark(first)}.`)]
      : []),
    heading('The answers'),
    { kind: 'table', rows },
  ];
  return { banner: bannerOf(missed > 0 ? 'done' : 'perfect', missed === 0), blocks };
}

export function describeLearning({ fresh, learning, known, tomorrow }: ReturnType<typeof tallyOf>) {
  const [begun, all] = [learning + known, fresh + learning + known];
  if (begun === 0) return all > 0 ? `${plural(all, 'word')} to learn.` : 'No words yet.';
  return `${begun} of ${all} begun, ${known} known. Due tomorrow: ${tomorrow || 'none'}.`;
}

/** Each word as it went when it was first asked, in the report's own terms. */
function practiceResult(
  session: Session,
  { list, answers, isReversed, resultsFile }: Sitting,
): Ending {
  const { studyDay } = session;
  const all = sourceNow(session, list, isReversed)?.words ?? [];
  const words = all.filter((word) => questionOn(word, isReversed));
  const rows = uniqWith(answers, isSameWord).map((answer) => {
    const card = words.find((word) => isSameWord(word, answer))?.card;
    const next = isDue(card, studyDay)
      ? 'still due'
      : card?.due && `again ${whenIs(card.due, studyDay)}`;
    const hasNamesake = words.some(
      ({ word, language }) => word === answer.word && language !== answer.language,
    );
    return [
      { ...spanOf(answer), text: hasNamesake ? nameOfWord(session, answer) : answer.word },
      toned(outcomeTones[answer.outcome], answer.outcome),
      toned('muted', next ?? ''),
    ];
  });
  const [tally, more] = [tallyOf(words, studyDay), toPractise(session, words).length];
  const fresh =
    tally.fresh > 0
      ? `${plural(tally.fresh, 'new word')} still to meet.`
      : 'Nothing more is due today.';
  const run = () => {
    const kept = list && session.data.lists.get(list.key ?? '');
    const request = { kind: 'practice', list: kept, isReversed, resultsFile } as const;
    return sittingView(session, request);
  };
  const again = { key: 'Enter', command: '/again', does: `practise ${more} more`, run };
  const practised = toned('strong', `You practised ${plural(rows.length, 'word')}.`);
  return {
    banner: bannerOf('done', tally.due === 0),
    actions: more > 0 ? [again] : undefined,
    blocks: [
      text(practised, ' ', tally.due > 0 ? `${tally.due} still due.` : fresh),
      text(toned('muted', words.length > 0 ? describeLearning(tally) : '')),
      heading('The words'),
      { kind: 'table', rows },
    ],
  };
}
