import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const ink = /node_modules.ink/;
const standIn = (name: string) => join(import.meta.dirname, `bin/stand-ins/${name}.mts`);

export default defineConfig({
  // The screens are drawn as the bundle draws them. Tests hold each stand-in to its library.
  resolve: {
    alias: { 'string-width': standIn('string-width'), './output.js': standIn('ink-output') },
  },
  // Its source maps name files that are not published, which Vite would remark on.
  plugins: [{ name: 'ink', load: (id) => (ink.test(id) ? readFileSync(id, 'utf8') : null) }],
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Loading the program and its words again for each file would take longer than most tests.
    isolate: false,
    server: { deps: { inline: [ink] } },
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
