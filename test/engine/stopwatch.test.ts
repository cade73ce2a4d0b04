import { expect, test } from 'vitest';
import { Stopwatch } from '../../source/engine/stopwatch.ts';
import { FakeClock } from '../support/clock.ts';

function started(elapsed = 0) {
  const clock = new FakeClock();
  const heard: string[] = [];
  clock.advance(5000);
  const stopwatch: Stopwatch = new Stopwatch(clock, elapsed, {
    onSecond: () => heard.push(`second at ${stopwatch.elapsed}`),
    onSleep: () => heard.push('sleep'),
  });
  stopwatch.start();
  return { clock, heard, stopwatch };
}

test('it ticks once on each whole second of play, however often it is started', () => {
  const { clock, heard, stopwatch } = started(1300);
  stopwatch.start();
  clock.advance(1900);
  expect(heard).toEqual(['second at 2000', 'second at 3000']);
});

test('stopped, it keeps its time and is silent', () => {
  const { clock, heard, stopwatch } = started();
  clock.advance(400);
  stopwatch.stop();
  clock.advance(2000);
  expect([stopwatch.running, stopwatch.elapsed, heard]).toEqual([false, 400, []]);
});

test.each([
  [2500, 2500, 'second at 2500'],
  [2501, 0, 'sleep'],
])('a silence of %i ms counts as %i ms of play', (silence, elapsed, event) => {
  const { clock, heard, stopwatch } = started();
  clock.jump(silence);
  clock.advance(0);
  expect([stopwatch.elapsed, heard]).toEqual([elapsed, [event]]);
});

test('starting again forgets a sleep', () => {
  const { clock, heard, stopwatch } = started();
  clock.jump(60_000);
  stopwatch.stop();
  stopwatch.start();
  clock.advance(1000);
  expect(heard).toEqual(['second at 1000']);
});
