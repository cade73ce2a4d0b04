import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Loading the program and its words again for each file would take longer than most tests.
    isolate: false,
    restoreMocks: true,
    maxWorkers: '100%',
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/seeded-chance.ts',
    // Unbundled, a stand-in requires an ES module, which works in Node 22.12 but is remarked on.
    execArgv: ['--disable-warning=ExperimentalWarning'],
    // Only a hang should fail on time, however slow the machine.
    testTimeout: process.env.WORDTUI_FULL ? 1_800_000 : 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 10 } },
  },
});
