import { cpSync } from 'node:fs';
import { Computer } from './computer.tsx';

/** The two ways to come by the sample of a stored format. */
export function samplesOf(format: number) {
  const path = `test/fixtures/format-${format}`;
  return {
    withSample(): Computer {
      const computer = new Computer();
      cpSync(path, computer.folder, { recursive: true });
      return computer;
    },
    async withSampleImported(): Promise<Computer> {
      const computer = new Computer();
      await computer.run(`import ${path}-export.json`);
      return computer;
    },
  };
}
