// npm run test:kill -- [COUNT] [--seed TEXT] [--scene NAME]...
// Kills the browser at COUNT random points in play, import, backup, restore and an upgrade. It needs Linux.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { MockModel } from '../support/mock-model';
import { startSite } from '../support/site';
import { killAtRandom } from './kill';
import { SCENES } from './scenes';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: String(Date.now()) },
    scene: { type: 'string', multiple: true },
  },
});
const [count = '200'] = positionals;
if (!/^\d+$/.test(count) || values.scene?.some((name) => !Object.hasOwn(SCENES, name))) {
  console.error(
    `Usage: npm run test:kill -- [COUNT] [--seed TEXT] [--scene ${Object.keys(SCENES).join('|')}]`,
  );
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'taleloom-kill-'));
const [site, model] = [await startSite(), await new MockModel().start()];
const onKill = (all: string[]) => console.error(`${all.length} of ${count}, ${all.at(-1)}`);
try {
  const outcomes = await killAtRandom(
    { site, model, scratch, onKill },
    +count,
    values.seed,
    values.scene,
  );
  const tally: Record<string, number> = {};
  for (const outcome of outcomes.sort()) tally[outcome] = (tally[outcome] ?? 0) + 1;
  console.log(JSON.stringify({ seed: values.seed, kills: outcomes.length, ...tally }));
} finally {
  site.stop();
  model.stop();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
