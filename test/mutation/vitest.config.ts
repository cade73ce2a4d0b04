import { defineConfig } from 'vitest/config';

// Stryker is run by hand, and is no dependency. Version 10 needs Node 22.
//   npm i --no-save @stryker-mutator/core@9.6.1 @stryker-mutator/vitest-runner@9.6.1
//   npx stryker run
//   AREA=engine npx stryker run --mutate 'source/engine/*.ts'

/** The tests that call their unit directly. Any that load the whole program are too slow here. */
const quickTests = [
  'test/engine/*.test.ts',
  'test/games/*-{deal,match,rules,stalls}.test.ts',
  'test/progress/!(progress|scores).test.ts',
  'test/session/*.test.ts',
  'test/commands/{identity,lists,transfer}.test.ts',
  'test/storage/!(faults|stored-files|text-files).test.ts',
  'test/words/{lists,list-*}.test.ts',
];

export default defineConfig({
  test: {
    include: quickTests.filter((tests) => tests.startsWith(`test/${process.env.AREA ?? ''}`)),
    // It plays hundreds of matches.
    exclude: ['test/engine/match.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/seeded-chance.ts',
    testTimeout: 60_000,
    isolate: false,
  },
});
