// AREA=engine npx stryker run test/mutation/area.js

import whole from '../../stryker.config.json' with { type: 'json' };
import { areas } from './areas.js';

const name = process.env.AREA ?? '';
const area = areas[name];
if (!area) throw new Error(`Set AREA to one of: ${Object.keys(areas).join(', ')}.`);

export default {
  ...whole,
  testRunner: 'warm',
  plugins: [...whole.plugins, './test/mutation/warm-runner.js'],
  mutate: [...area.sources, ...whole.mutate.filter((pattern) => pattern.startsWith('!'))],
  // A slow survivor must not pass for a mutant that hangs.
  timeoutFactor: 3,
  // Old copies of the modules are never freed.
  maxTestRunnerReuse: 300,
  jsonReporter: { fileName: `reports/${name}.json` },
};
