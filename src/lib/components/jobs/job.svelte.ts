import { proxy, wrap, type Remote } from 'comlink';
import { cancelled, type Progress } from '$lib/base/progress';
import { appFolder } from '../links';
import type { Jobs } from './jobs.worker';
import JobsWorker from './jobs.worker?worker';

const NOT_FETCHED = 'Part of the app could not be fetched. Check that you are online, then reload.';

export type RemoteJobs = Remote<Jobs>;

/** Long work in a worker of its own. Call `end` when it is no longer needed. */
export class Job {
  progress = $state.raw<Progress>();
  readonly #worker = new JobsWorker();
  readonly #jobs = wrap<Jobs>(this.#worker);
  readonly #ending = new AbortController();
  /** Its reason is the error that any step still under way fails with. */
  readonly ended = this.#ending.signal;
  readonly #failure = new Promise<never>((_, reject) =>
    this.ended.addEventListener('abort', () => reject(this.ended.reason as Error)),
  );

  constructor() {
    this.#failure.catch(() => undefined);
    this.#worker.onerror = ({ message }) => this.#ending.abort(new Error(message || NOT_FETCHED));
    const listen = proxy((progress: Progress) => void (this.progress = progress));
    void this.#jobs.begin(appFolder(), listen);
  }

  run<T>(step: (jobs: RemoteJobs) => Promise<T>): Promise<T> {
    this.progress = undefined;
    return Promise.race([this.#failure, step(this.#jobs)]);
  }

  /** For work that writes: it stops at its next step, and its answer says how far it got. */
  cancel(): void {
    void this.#jobs.cancel();
  }

  /** Stops it at once. A step that is under way fails as cancelled. */
  end(): void {
    this.#ending.abort(cancelled());
    this.#worker.terminate();
  }
}
