import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';

const runner = '../shared/conformance/run.mjs';
if (existsSync(runner)) {
  // Reached through a link, the runner takes itself for an import and exits 0 having run nothing.
  const { status } = spawnSync(process.execPath, [realpathSync(runner)], { stdio: 'inherit' });
  process.exit(status ?? 1);
}
console.log('Conformance suites skipped: ../shared is absent.');
