// How time and memory grow with the input, with no browser.
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { median } from './figures';
import { CASES, type ScalingCase } from './scaling-cases';

const RUNS = 3;

setFlagsFromString('--expose-gc');
const collect: () => void = runInNewContext('gc');

function heapBytes() {
  collect();
  return process.memoryUsage().heapUsed;
}

async function measure(work: ReturnType<ScalingCase['prepare']>) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const [before, start] = [heapBytes(), performance.now()];
    // Each result is kept, so that all that it holds is counted.
    const result = await work();
    runs.push({ result, ms: performance.now() - start, bytes: heapBytes() - before });
  }
  return {
    ms: +median(runs.map(({ ms }) => ms)).toFixed(1),
    kB: Math.round(median(runs.map(({ bytes }) => bytes)) / 1000),
    valid: runs.every(({ result }) => result.valid),
  };
}

export async function benchScaling(scratch: string) {
  const cases = [];
  for (const { name, usual, prepare } of CASES) {
    const workAt = (size: number) => prepare(size, join(scratch, 'input'));
    // The first runs pay for compiling the code.
    await measure(workAt(usual * 10));
    const sizes = [usual, usual * 10, usual * 100];
    const rows = [];
    for (const size of sizes) rows.push(await measure(workAt(size)));
    const [ms, kB] = [rows.map(({ ms }) => ms), rows.map(({ kB }) => kB)];
    cases.push({ name, sizes, ms, kB, valid: rows.every(({ valid }) => valid) });
  }
  return { valid: cases.every(({ valid }) => valid), cases };
}
