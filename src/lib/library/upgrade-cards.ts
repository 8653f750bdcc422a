import type { Table } from 'dexie';
import { upgradeCard } from '$lib/formats/tavern/upgrade';
import type { WorldRecord } from '$lib/storage/records';
import { isSoundWorld } from './soundness';

/**
 * A world of format 1 with what today's import would have given it. Its stamps stay, as every device
 * makes the same change, and so none has anything to merge.
 */
export const withCardUpgraded = (record: WorldRecord): WorldRecord =>
  isSoundWorld(record) ? { ...record, world: upgradeCard(record.world) } : record;

export async function upgradeCards(worlds: Table<WorldRecord, string>): Promise<void> {
  for (const id of await worlds.toCollection().primaryKeys()) {
    const record = await worlds.get(id);
    const upgraded = record && withCardUpgraded(record);
    if (upgraded && upgraded.world !== record.world) await worlds.put(upgraded);
  }
}
