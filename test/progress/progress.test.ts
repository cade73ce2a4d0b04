import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  type Challenge,
  decodeChallenge,
  encodeChallenge,
} from '../../source/progress/challenge-code.ts';
import { streakOf } from '../../source/progress/streak.ts';
import { addDays, isDay } from '../../source/text/dates.ts';

describe('streaks', () => {
  // A character a day, ending today: x was played.
  test.each([
    ['.', 0, 0],
    ['xxx', 3, 3],
    ['xxx.', 3, 3],
    ['xxx..', 3, 3],
    ['xxx...', 0, 3],
    ['xx.xx', 4, 4],
    ['xx..xx', 2, 2],
    ['xxx.xxxxx.x', 1, 8],
    ['xxx.xxxxxx.x', 10, 10],
    ['xx.xx..', 0, 4],
  ])('%s is a streak of %i, and %i at its longest', (pattern, current, longest) => {
    const day = (index: number) => addDays('2026-12-27', index);
    const played = [...pattern].flatMap((mark, index) => (mark === 'x' ? [day(index)] : []));
    expect(streakOf(played, day(pattern.length - 1))).toEqual({ current, longest });
  });
});

test('only real dates are days', () => {
  const texts = ['2024-02-29', '2026-02-29', '2026-13-01', '2026-1-1', 'today', ''];
  expect(texts.filter(isDay)).toEqual(['2024-02-29']);
});

describe('challenge codes', () => {
  const word = fc.stringMatching(/^[a-z]{1,30}$/);
  const challenges: fc.Arbitrary<Challenge> = fc.record(
    {
      gameCode: fc.constantFrom('p', 's', 'd'),
      puzzle: fc.record(
        {
          mode: fc.constantFrom('classic', 'practice'),
          letters: word,
          answer: word,
          seconds: fc.integer({ min: 1, max: 86_400 }),
        },
        { requiredKeys: ['mode', 'letters'] },
      ),
      target: fc.record({ score: fc.nat(5000), seconds: fc.nat(300) }),
      dictionary: fc.stringMatching(/^[a-z]{1,4}$/),
    },
    { requiredKeys: ['gameCode', 'puzzle', 'target'] },
  );
  const pirate = {
    gameCode: 's',
    puzzle: { mode: 'normal', letters: 'tpraei', answer: 'pirate' },
    target: { score: 2, seconds: 0 },
  };

  test('round-trip, in either case', () => {
    const property = fc.property(challenges, (challenge) => {
      const code = encodeChallenge(challenge);
      expect(decodeChallenge(code)).toEqual(challenge);
      expect(decodeChallenge(` ${code.slice(0, 9).toUpperCase()}${code.slice(9)} `)).toEqual(
        challenge,
      );
    });
    fc.assert(property, { seed: 9, numRuns: 500 });
  });

  test('a released code means the same for ever, and hides its answer', () => {
    expect(decodeChallenge('w1qh6lsurv0makm43rum9kevrc04hsd9uqs')).toEqual(pirate);
    expect(encodeChallenge(pirate)).not.toMatch(/pir|ate/);
  });

  test('every changed, dropped, added or swapped character is called a typo', () => {
    const code = encodeChallenge(pirate);
    const typos = [...code].flatMap((_, at) => [
      code.slice(0, at) + code.slice(at + 1),
      code.slice(0, at) + (code[at + 1] ?? '') + code[at] + code.slice(at + 2),
      ...[...'abcdefghijklmnopqrstuvwxyz0123456789'].flatMap((other) => [
        code.slice(0, at) + other + code.slice(at + 1),
        code.slice(0, at) + other + code.slice(at),
      ]),
    ]);
    for (const typo of typos.filter((one) => one !== code)) {
      expect(() => decodeChallenge(typo), typo).toThrow('mistyped');
    }
  });
});
