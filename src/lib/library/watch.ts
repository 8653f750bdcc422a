import Dexie, { liveQuery, RangeSet, rangesOverlap, type ObservabilitySet } from 'dexie';
import { db } from '$lib/storage/database';

/** Runs a reading of the library now, and again whenever any tab changes what it read. */
export function watch<T>(
  query: () => Promise<T>,
  next: (value: T) => void,
  error?: (cause: unknown) => void,
): () => void {
  const subscription = liveQuery(query).subscribe({ next, error });
  return () => subscription.unsubscribe();
}

const partOf = (table: string): string => `idb://${db.name}/${table}/`;

function watchWrites(listener: (parts: ObservabilitySet) => void): () => void {
  Dexie.on('storagemutated', listener);
  return () => Dexie.on('storagemutated').unsubscribe(listener);
}

/** Calls back after each write in any tab, with a way to ask which tables it changed. */
export const watchTables = (
  listener: (hasChanged: (table: string) => boolean) => void,
): (() => void) => watchWrites((parts) => listener((table) => partOf(table) in parts));

/** Calls back whenever any tab changes the files of one of the worlds that `worldIds` then holds. */
export const watchFiles = (worldIds: Iterable<string>, listener: () => void): (() => void) =>
  watchWrites((parts) => {
    const changed = parts[partOf('assets')];
    if (!changed) return;
    if ([...worldIds].some((id) => rangesOverlap(changed, new RangeSet([id], [id, []] as never))))
      listener();
  });
