// A delete goes to the bin everywhere, unless another device had meanwhile gone on with the thing.
import type { Stamped } from '$lib/storage/clock';
import { db } from '$lib/storage/database';
import { DAY } from '../bin-time';
import { hasNews } from './copies';
import { rowFor } from './rows';

export type BinnableRecord = Stamped & { id: string; name: string; deletedAt?: number };

/** Whether one side binned it while the other worked on it. */
export function isStillInUse(ours: BinnableRecord, theirs: BinnableRecord): boolean {
  const [live, binned] = ours.deletedAt ? [theirs, ours] : [ours, theirs];
  return !live.deletedAt && hasNews(live, binned);
}

/** Whether one of a world's stories has changed here since the server last had it. */
export async function hasUnsentPlay(worldId: string): Promise<boolean> {
  for (const { id, seq = 0, deletedAt } of await db.stories.where({ worldId }).toArray())
    if (!deletedAt && (await rowFor({ table: 'stories', key: id }))?.seq !== seq) return true;
  return false;
}

/** The worlds that were binned here, and of which the server has not heard that. */
export async function unsentBinnings(): Promise<Set<string>> {
  const rows = await db.syncRows.where('dirty').equals(1).toArray();
  const keys = rows.filter(({ table }) => table === 'worldCards').map(({ key }) => String(key));
  const cards = await db.worldCards.bulkGet(keys);
  return new Set(cards.flatMap((card) => (card?.deletedAt ? card.id : [])));
}

/** It has its full time in the bin by this device's clock, whatever the clock that binned it said. */
export function timeInBin(deletedAt: number, ours?: BinnableRecord, now = Date.now()): number {
  return deletedAt < (ours?.deletedAt ?? now - DAY) ? (ours?.deletedAt ?? now) : deletedAt;
}
