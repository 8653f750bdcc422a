// How long auto-play with no model takes over 10,000 turns of each bundled world.
import { readdirSync } from 'node:fs';
import { readWorldFile } from '../../src/cli/read';
import { explore } from '../../src/lib/turn/auto-play/explore';

const ROOT = 'static/worlds';
const TURNS = 10_000;
const TURNS_A_RUN = 20;

export async function benchAutoPlay() {
  const worlds = [];
  for (const folder of readdirSync(ROOT)) {
    const world = await readWorldFile(`${ROOT}/${folder}/world.yaml`);
    // Runs that reach an ending are short, so a first sample says how many runs the turns take.
    const plan = { runs: 100, turns: TURNS_A_RUN, seed: 1 };
    const sample = await explore(world, plan);
    const runs = Math.ceil((1.05 * TURNS * sample.runs) / sample.turns);
    const start = performance.now();
    const { turns } = await explore(world, { ...plan, runs });
    worlds.push({ name: world.name, turns, ms: Math.round(performance.now() - start) });
  }
  return { valid: worlds.every(({ turns }) => turns >= TURNS), worlds };
}
