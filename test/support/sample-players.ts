import { Random } from '../../source/engine/random.ts';
import { games } from '../../source/games/index.ts';
import { precaution } from '../../source/games/precaution/index.ts';
import type { ActiveRound } from '../../source/session/active-round.ts';
import { dailyRound } from '../../source/session/daily.ts';
import { startSeries } from '../../source/session/series.ts';
import { Session } from '../../source/session/session.ts';
import { DataFolder } from '../../source/storage/data-folder.ts';
import { Notices } from '../../source/storage/files/notices.ts';
import { addDays, localDay } from '../../source/text/dates.ts';
import { FakeClock } from './clock.ts';
import { builtInLexicon } from './english.ts';

/** Fills a data folder with `days` of made-up play by Ada and Bo, up to the clock's date. */
export function addSamplePlayers(folder: string, now: Date, days: number): void {
  const random = new Random('sample players');
  for (const name of ['Bo', 'Ada']) {
    const data = new DataFolder(folder, new Notices());
    const clock = new FakeClock();
    const session = new Session(games, clock, data, {}, undefined, data.player(name));
    session.switchTo(session.player);
    for (let back = name === 'Ada' ? days : 0; back >= 0; back--) {
      clock.setDate(`${addDays(localDay(now), -back)}T09:00`);
      if (back > 5 && random.below(4) === 0) continue;
      const play = (active: ActiveRound) => playLikeAPerson(active, clock, random, 1 + back / days);
      if (back < 6 || random.below(2) === 0) {
        for (
          let next = dailyRound(session, { date: session.today });
          next;
          next = dailyRound(session, { date: session.today })
        )
          play(next);
      }
      if (name === 'Ada') play(startSeries(session, precaution, {}));
    }
  }
}

function playLikeAPerson(
  active: ActiveRound,
  clock: FakeClock,
  random: Random,
  slowness: number,
): void {
  const { round } = active;
  const { letters, answer = '' } = active.setup.puzzle;
  const known = [...builtInLexicon.familiarWords(letters, 6)];
  active.resume();
  while (!round.result) {
    const legal = answer
      ? [answer, random.shuffle(answer)]
      : known.filter((word) => !round.rules.check(round.played, word));
    // A jump would be taken for sleep, and a tick saves: so time passes two seconds at a time.
    const seconds = slowness * (3 + random.below(5) + 70 / (legal.length + 1));
    for (let waited = 0; waited < seconds && round.secondsLeft; waited += 2) clock.jump(2000);
    const [word] = random.draw(legal);
    if (word) round.enter(word);
    else if (round.secondsLeft) round.undo();
    else round.giveUp();
  }
}
