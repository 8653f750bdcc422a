// npm run bench -- usual|large|huge|scaling [--turns 100] [--workload FOLDER]
// Measures the built app and prints one JSON object. docs/performance.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchPlay } from './play';
import { benchScaling } from './scaling';
import { makeWorkload, SIZES } from './workload';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { turns: { type: 'string', default: '100' }, workload: { type: 'string' } },
});
const [size = ''] = positionals;
if (![...SIZES, 'scaling'].includes(size) || !/^\d+$/.test(values.turns)) {
  console.error('Usage: npm run bench -- usual|large|huge|scaling [--turns N] [--workload FOLDER]');
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'taleloom-bench-'));
try {
  const workload = () => values.workload ?? makeWorkload(join(scratch, 'workload'));
  const figures =
    size === 'scaling'
      ? await benchScaling(scratch)
      : await benchPlay(join(workload(), size), scratch, Number(values.turns));
  console.log(JSON.stringify({ size, ...figures }));
  process.exitCode = figures.valid ? 0 : 1;
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
