import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const runner = '../shared/conformance/run.mjs';
if (existsSync(runner)) {
  process.exit(spawnSync(process.execPath, [runner], { stdio: 'inherit' }).status ?? 1);
}
console.log('Conformance suites skipped: ../shared is absent.');
