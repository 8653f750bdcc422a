// npm run bench -- PART... [--turns 100] [--reply-limit TOKENS] [--workload FOLDER]
// Measures the built app and prints one JSON object for each part. docs/performance.md has the method.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchAutoPlay } from './auto-play';
import { importBuilt } from './built';
import { benchArchives, benchImport, benchLibrary } from './library/cards';
import { benchLargeFiles } from './library/large-files';
import { benchCast } from './cast';
import { benchFollow } from './follow';
import { makeWorkload } from './make-workload';
import { benchPlay } from './play';
import type { benchRows } from './rows';
import { benchScaling } from './scaling';
import { benchSlowed } from './slowed';
import { benchSteps } from './steps';
import { benchStudio } from './studio';
import { benchJoining, benchSync } from './sync';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    turns: { type: 'string', default: '100' },
    'reply-limit': { type: 'string' },
    workload: { type: 'string' },
  },
});
const root = mkdtempSync(join(tmpdir(), 'taleloom-bench-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));

const workload = (size: string) =>
  join((values.workload ??= makeWorkload(join(root, 'workload'))), size);
const play = (size: string) => (scratch: string) =>
  benchPlay(workload(size), scratch, Number(values.turns), {
    replyLimit: Number(values['reply-limit']) || undefined,
  });

/** Each is given an empty folder of its own. */
const PARTS: Record<string, (scratch: string) => Promise<{ valid: boolean }>> = {
  usual: play('usual'),
  large: play('large'),
  huge: play('huge'),
  follow: (scratch) => benchFollow(workload('usual'), scratch),
  slowed: (scratch) => benchSlowed(workload('huge'), scratch),
  studio: (scratch) => benchStudio(workload('huge'), scratch),
  steps: (scratch) => benchSteps(workload('usual'), scratch),
  scaling: benchScaling,
  rows: async (scratch) =>
    (await importBuilt<{ benchRows: typeof benchRows }>('rows.ts', scratch)).benchRows(),
  cast: (scratch) => benchCast(workload('large'), scratch),
  'auto-play': benchAutoPlay,
  import: benchImport,
  library: benchLibrary,
  archives: benchArchives,
  'large-files': benchLargeFiles,
  sync: (scratch) => benchSync(workload('usual'), scratch),
  joining: benchJoining,
};

const isKnown = positionals.length > 0 && positionals.every((name) => Object.hasOwn(PARTS, name));
if (!isKnown || !/^\d+$/.test(values.turns)) {
  console.error(
    'Usage: npm run bench -- PART... [--turns N] [--reply-limit N] [--workload FOLDER]',
  );
  console.error(`Parts: ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}

for (const [i, part] of positionals.entries()) {
  const scratch = join(root, String(i));
  mkdirSync(scratch);
  const figures = await PARTS[part](scratch);
  console.log(JSON.stringify({ part, ...figures }));
  if (!figures.valid) process.exitCode = 1;
}
