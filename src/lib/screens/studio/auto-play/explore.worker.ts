import { errorMessage } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';
import { explore, type Exploration } from '$lib/authoring/auto-play/explore';
import type { PlayReport } from '$lib/authoring/auto-play/findings';

export type ToExplorer = { world: World; plan: Exploration } | 'stop';
export type FromExplorer = { done: number } | { report: PlayReport } | { error: string };

const BREATH_MS = 100;
let isStopped = false;
let lastBreath = 0;

const tell = (message: FromExplorer): void => postMessage(message);

/** Runs never wait for anything, so a message to stop is heard only in a pause. */
async function goOn(done: number): Promise<boolean> {
  if (performance.now() - lastBreath < BREATH_MS) return true;
  tell({ done });
  await new Promise((resolve) => setTimeout(resolve));
  lastBreath = performance.now();
  return !isStopped;
}

addEventListener('message', ({ data }: MessageEvent<ToExplorer>) => {
  if (data === 'stop') return void (isStopped = true);
  explore(data.world, data.plan, goOn).then(
    (report) => tell({ report }),
    (error) => tell({ error: errorMessage(error) }),
  );
});
