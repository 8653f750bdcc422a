// npm run bench -- usual|large|huge|scaling|rows|auto-play [--turns 100] [--workload FOLDER]
// Measures the built app and prints one JSON object. docs/performance.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchAutoPlay } from './auto-play';
import { benchPlay } from './play';
import { benchRows } from './rows';
import { benchScaling } from './scaling';
import { makeWorkload, SIZES } from './make-workload';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { turns: { type: 'string', default: '100' }, workload: { type: 'string' } },
});
const [size = ''] = positionals;
if (![...SIZES, 'scaling', 'rows', 'auto-play'].includes(size) || !/^\d+$/.test(values.turns)) {
  console.error(
    'Usage: npm run bench -- usual|large|huge|scaling|rows|auto-play [--turns N] [--workload FOLDER]',
  );
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'taleloom-bench-'));

function measure() {
  if (size === 'scaling') return benchScaling(scratch);
  if (size === 'rows') return benchRows();
  if (size === 'auto-play') return benchAutoPlay(scratch);
  const workload = values.workload ?? makeWorkload(join(scratch, 'workload'));
  return benchPlay(join(workload, size), scratch, Number(values.turns));
}

try {
  const figures = await measure();
  console.log(JSON.stringify({ size, ...figures }));
  process.exitCode = figures.valid ? 0 : 1;
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
