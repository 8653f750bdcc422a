import type { Stamped } from '$lib/storage/clock';
import { db } from '$lib/storage/database';
import type { ClockedTable, RecordKey } from '$lib/storage/records';
import { advance } from './device';
import { isDiskFull } from './errors';
import { erased } from './merge/stamp';
import { tableOf, transact } from './write';

export type Buried = [table: ClockedTable, key: RecordKey, record: Stamped];

export async function leaveTombstones(gone: Buried[]): Promise<void> {
  if (!gone.length) return;
  const { seq } = await advance();
  await db.tombstones.bulkPut(
    gone.map(([table, key, record]) => ({ table, key, ...erased(record), seq })),
  );
}

/**
 * Runs deletions and leaves a tombstone for each that they return. A full disk has no room even for
 * those until the deletions are through, so there they follow in a transaction of their own.
 */
export async function eraseWith(
  tables: Parameters<typeof transact>[0],
  remove: () => Promise<Buried[]>,
): Promise<void> {
  try {
    await transact(tables, async () => leaveTombstones(await remove()));
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    const gone = await transact(tables, remove);
    await transact([], () => leaveTombstones(gone)).catch(() => undefined);
  }
}

/** Deletes a record, for `eraseWith` or `leaveTombstones`. */
export async function takeOut(name: ClockedTable, key: RecordKey): Promise<Buried[]> {
  const record = await tableOf(name).get(key);
  await tableOf(name).delete(key);
  return record ? [[name, key, { clock: record.clock }]] : [];
}

export const eraseRecord = (name: ClockedTable, key: RecordKey): Promise<void> =>
  eraseWith([name], () => takeOut(name, key));
