import type { ModelError } from '../model-error';

/** Seconds before each retry, where the provider names no wait. */
const WHEN_BUSY = [2, 4, 8];
const WHEN_FAILED = [0.5, 1];
/** A longer wait is reported instead of sat through. */
const LONGEST_WAIT = 60;

/** Seconds until a call is worth making again, if it is. Providers' own clients retry the same statuses. */
export function retryDelay({ kind, facts }: ModelError, retries: number): number | undefined {
  const { status = 0, wait } = facts;
  const hasFailed = kind === 'server' && (status >= 500 || status === 409);
  const backoff = (kind === 'busy' ? WHEN_BUSY : hasFailed ? WHEN_FAILED : [])[retries];
  if (backoff === undefined) return undefined;
  return (wait ?? 0) > LONGEST_WAIT ? undefined : (wait ?? backoff);
}

export function pause(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const timer = setTimeout(resolve, seconds * 1000);
    signal?.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}
