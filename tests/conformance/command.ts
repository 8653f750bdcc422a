// Plays suites through the built command: those of the folders named, or else the top folder's.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { casesIn, playCase, SUITES } from './suite';

function playBuilt(args: string[]) {
  const { stdout, stderr } = spawnSync(process.execPath, ['dist/cli.js', 'play', ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  assert.ok(stdout, stderr);
  return stdout;
}

const named = process.argv.slice(2);
const cases = named.length
  ? named.flatMap((folder) => casesIn(folder))
  : casesIn(SUITES, { recursive: false });
assert.ok(cases.length, 'There are no suites there.');
for (const each of cases)
  test(each.title, async () => assert.deepEqual(await playCase(each, playBuilt), []));
