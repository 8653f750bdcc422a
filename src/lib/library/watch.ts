import Dexie, { liveQuery } from 'dexie';

/** Runs a reading of the library now, and again whenever any tab changes what it read. */
export function watch<T>(
  query: () => Promise<T>,
  next: (value: T) => void,
  error?: (cause: unknown) => void,
): () => void {
  const subscription = liveQuery(query).subscribe({ next, error });
  return () => subscription.unsubscribe();
}

/** Calls back whenever any world's files change, in any tab. */
export function watchFiles(listener: () => void): void {
  Dexie.on('storagemutated', (parts) => {
    if (Object.keys(parts).some((part) => part.includes('/assets/'))) listener();
  });
}
