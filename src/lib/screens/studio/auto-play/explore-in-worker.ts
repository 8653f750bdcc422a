import type { World } from '$lib/engine/world/types';
import type { Exploration } from '$lib/authoring/auto-play/explore';
import type { PlayReport } from '$lib/authoring/auto-play/findings';
import type { FromExplorer, ToExplorer } from './explore.worker';

/** A stop still gives the report of the runs so far. */
export function exploreInWorker(
  world: World,
  plan: Exploration,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<PlayReport> {
  const worker = new Worker(new URL('./explore.worker.ts', import.meta.url), { type: 'module' });
  const tell = (message: ToExplorer): void => worker.postMessage(message);
  signal.addEventListener('abort', () => tell('stop'));
  return new Promise<PlayReport>((resolve, reject) => {
    worker.onerror = () =>
      reject(new Error('Auto-play could not be fetched. Check that you are online, then reload.'));
    worker.onmessage = ({ data }: MessageEvent<FromExplorer>) => {
      if ('done' in data) onProgress(data.done);
      else if ('report' in data) resolve(data.report);
      else reject(new Error(data.error));
    };
    tell({ world, plan });
  }).finally(() => worker.terminate());
}
