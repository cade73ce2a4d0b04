import { beforeEach } from 'vitest';
import { Random } from '../../source/engine/random.ts';

const range = 2 ** 32;

// Ids and unseeded deals come from Math.random. Each test gets the same ones on every run, unless
// WORDTUI_TEST_SEED asks for others.
beforeEach(({ task }) => {
  const random = new Random(`${process.env.WORDTUI_TEST_SEED ?? ''}/${task.fullTestName}`);
  Math.random = () => random.below(range) / range;
});
