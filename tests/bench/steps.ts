// How the command's time grows with the steps of a script, and with the runs of auto-play.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readWorkload } from './workload';

/** From about 100 steps on, the prompt is full. */
const STEPS = [1, 300, 3000];
const RUNS = [1, 30, 300];

function timed(...args: string[]) {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, ['dist/cli.js', ...args], { stdio: 'ignore' });
  return status === 0 ? performance.now() - start : NaN;
}

/** The first time is that of starting up, and is taken off the others. */
function growth([, ...sizes]: number[], [startUp = NaN, ...times]: number[]) {
  const ms = times.map((time) => Math.round(time - startUp));
  return { sizes, ms, times: +(ms[1] / ms[0]).toFixed(1) };
}

export async function benchSteps(folder: string, scratch: string) {
  const { inputAt, replyAt } = readWorkload(folder);
  const script = join(scratch, 'script.json');
  const playOf = (length: number) => {
    const steps = Array.from({ length }, (_, i) => ({ say: inputAt(i), reply: replyAt(i) }));
    writeFileSync(script, JSON.stringify({ steps }));
    return timed('play', join(folder, 'card.json'), script);
  };
  const autoPlayOf = (runs: number) =>
    timed('auto-play', 'static/worlds/ferry/world.yaml', '--runs', String(runs));
  const [play, autoPlay] = [growth(STEPS, STEPS.map(playOf)), growth(RUNS, RUNS.map(autoPlayOf))];
  return { valid: play.times > 0 && autoPlay.times > 0, play, autoPlay };
}
