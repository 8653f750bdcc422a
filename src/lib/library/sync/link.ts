import { db } from '$lib/storage/database';
import type { SyncState } from '$lib/storage/sync-records';
import type { Couch } from './couch';
import type { Vault } from './vault';

/** What sync needs of the app around it. */
export interface SyncHost {
  /** Settles when no turn is being played. It rejects to end the round. */
  rest(): Promise<void>;
  /** The stories that are on screen, in any tab. */
  openStories(): Promise<string[]>;
  tell(text: string): void;
}

/** One device's way to its server. */
export interface SyncLink {
  couch: Couch;
  vault: Vault;
  host: SyncHost;
}

export const readSync = (): Promise<SyncState | undefined> => db.sync.get('this');

export async function syncState(): Promise<SyncState> {
  const state = await readSync();
  if (!state) throw new Error('Sync is off on this device.');
  return state;
}

export async function changeSync(changes: Partial<SyncState>): Promise<void> {
  await db.sync.update('this', changes);
}

export function* inBatches<T>(items: T[], size: number): Generator<T[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}
