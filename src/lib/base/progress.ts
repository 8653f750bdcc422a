/** How far a long job has got. */
export interface Progress {
  /** What it is doing, such as "Reading". */
  doing: string;
  done: number;
  total: number;
  /** What it is doing that to. */
  name?: string;
}

/** Hears of a job's progress. It stops the job by throwing. */
export type OnProgress = (progress: Progress) => void | Promise<void>;

export const unwatched: OnProgress = () => {};

export const cancelled = (): Error =>
  Object.assign(new Error('It was cancelled.'), { name: 'Cancelled' });

export const isCancelled = (error: unknown): boolean =>
  error instanceof Error && error.name === 'Cancelled';
