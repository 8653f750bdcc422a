import { errorMessage } from '$lib/base/text';
import { SANDBOX_LIMITS } from '../limits';
import type { BehaviorRun } from '../notes';
import { behaviorWorker, type Ending } from './behavior-worker';
import { call } from './port';

const script = URL.createObjectURL(
  new Blob([`(${behaviorWorker})()`], { type: 'text/javascript' }),
);

const failed = (error: string): Ending => ({ writes: [], toasts: [], error });

/** Each run has a worker of its own, which can be ended even in a loop. */
export async function runBehavior(task: BehaviorRun): Promise<void> {
  const { behaviorSeconds } = SANDBOX_LIMITS;
  const worker = new Worker(script);
  const ending = await new Promise<Ending>((resolve) => {
    const overdue = failed(`It was stopped at the limit of ${behaviorSeconds} seconds.`);
    worker.onmessage = ({ data }: MessageEvent<'running' | Ending>) => {
      if (data === 'running') setTimeout(resolve, behaviorSeconds * 1000, overdue);
      else resolve(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(failed(event.message ?? 'It could not start.'));
    };
    worker.postMessage(task);
  });
  worker.terminate();
  const { run } = task;
  await call('behaviorEnded', { ...ending, run }).catch((error: unknown) =>
    call('behaviorEnded', { ...failed(errorMessage(error)), run }),
  );
}
