import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the whole run one scratch folder, which stands in for home, and builds the bundle once. */
export default function setup(): () => void {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'wordtui-test-')));
  Object.assign(process.env, {
    WORDTUI_TEST_SCRATCH: scratch,
    HOME: scratch,
    XDG_CACHE_HOME: join(scratch, 'cache'),
    WORDTUI_DATA_DIR: join(scratch, 'data'),
  });
  execFileSync(process.execPath, ['bin/wordtui.js', '--version']);
  return () => rmSync(scratch, { recursive: true, force: true });
}
