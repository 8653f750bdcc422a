import type { SyncStatus } from '$lib/library/sync/runner';
import { isFault } from '$lib/library/sync/sync-faults';

const WORDS = {
  syncing: 'Syncing',
  current: 'Up to date',
  waiting: 'Waiting for another device',
  offline: 'Offline',
  fault: 'Needs attention',
};

export type Shown = keyof typeof WORDS;

/** Being offline is no fault to the player. */
export const shownOfSync = ({ phase, fault }: SyncStatus): Shown =>
  isFault(fault, 'offline') ? 'offline' : phase;

export const syncWords = (status: SyncStatus): string => WORDS[shownOfSync(status)];
