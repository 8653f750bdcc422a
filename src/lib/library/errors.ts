const DISK_FULL =
  'This device’s storage is full, so nothing was saved. Free some space, or delete a world or a story and empty the bin.';

export function isDiskFull(error: unknown): boolean {
  const { name, inner, cause, failures } = (error ?? {}) as Error & {
    inner?: unknown;
    failures?: unknown[];
  };
  return (
    name === 'QuotaExceededError' ||
    [inner, cause, ...(failures ?? [])].some((each) => each && isDiskFull(each))
  );
}

/** Throws a write's failure again, in words that say what to do. */
export function inPlainWords(cause: unknown): never {
  throw isDiskFull(cause) ? new Error(DISK_FULL, { cause }) : cause;
}
