import { defineConfig } from 'vitest/config';
import { areas, slowFiles } from './areas.js';

// For Stryker's own runner, which checks the warm one and takes several times as long.

const area = areas[process.env.AREA ?? ''];

export default defineConfig({
  test: {
    include: (area ? [area] : Object.values(areas)).flatMap(({ tests }) => tests),
    exclude: slowFiles,
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/seeded-chance.ts',
    testTimeout: 60_000,
    isolate: false,
    restoreMocks: true,
  },
});
