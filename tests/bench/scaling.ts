// How time and memory grow with the input, with no browser.
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { scriptedModel } from '../../src/lib/models/scripted';
import { send } from '../../src/lib/turn/send';
import { StoryRunner } from '../../src/lib/turn/story-runner';
import { median } from './figures';
import { importWorkload, readWorkload, SIZES } from './workload';

const RUNS = 5;

setFlagsFromString('--expose-gc');
const collect: () => void = runInNewContext('gc');

function heapMB() {
  collect();
  return process.memoryUsage().heapUsed / 1e6;
}

/** Imports a card and its chat, opens the story, builds every index and plays a turn. */
async function measure(folder: string, said: string) {
  const [heapBefore, start] = [heapMB(), performance.now()];
  const runner = new StoryRunner(await importWorkload(folder));
  const { prompt } = await send(runner, { model: scriptedModel('So it is.') }, said);
  const ms = performance.now() - start;
  const held = heapMB() - heapBefore;
  return {
    ms,
    held,
    valid: runner.head?.text === 'So it is.' && Boolean(prompt?.record.entries.length),
  };
}

export async function benchScaling(workload: string) {
  const rows = [];
  for (const size of SIZES) {
    const folder = join(workload, size);
    const said = readWorkload(folder).inputAt(0);
    // The first run pays for compiling the code.
    await measure(folder, said);
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await measure(folder, said));
    rows.push({
      size,
      ms: Math.round(median(runs.map(({ ms }) => ms))),
      heapMB: +median(runs.map(({ held }) => held)).toFixed(2),
      valid: runs.every(({ valid }) => valid),
    });
  }
  const [usual, large] = rows;
  const growth = (key: 'ms' | 'heapMB') =>
    +(Number(large?.[key]) / Number(usual?.[key])).toFixed(1);
  return {
    valid: rows.every(({ valid }) => valid),
    tenfoldTime: growth('ms'),
    tenfoldHeap: growth('heapMB'),
    rows,
  };
}
