// Reads this device's own feed of changes, to learn which records to send. It reads only keys.
import type { Collection } from 'dexie';
import { db } from '$lib/storage/database';
import type { RecordKey } from '$lib/storage/records';
import type { SyncedTable, SyncRow } from '$lib/storage/sync-records';
import { readDevice } from '../device';
import { isSynced, SYNCED } from './copies';
import { changeSync, inBatches, syncState, type SyncLink } from './link';
import type { RecordName } from '../owner';
import { docIdOf } from './names';

const ROWS_AT_ONCE = 500;

type Changed = RecordName & { seq?: number };

async function everything(): Promise<Changed[]> {
  const all: Changed[][] = [];
  for (const table of SYNCED) {
    const keys = await db.table<unknown, RecordKey>(table).toCollection().primaryKeys();
    all.push(keys.map((key) => ({ table, key })));
  }
  return [...all.flat(), ...(await db.tombstones.toArray())];
}

async function keysIn(table: SyncedTable, range: Collection): Promise<Changed[]> {
  const found: Changed[] = [];
  await range.eachKey((index, { primaryKey }) =>
    found.push({ table, key: primaryKey as RecordKey, seq: [index].flat().at(-1) as number }),
  );
  return found;
}

async function changedAfter(seq: number): Promise<Changed[]> {
  const tables = SYNCED.filter((table) => table !== 'nodes');
  const changed = (
    await Promise.all(tables.map((table) => keysIn(table, db.table(table).where('seq').above(seq))))
  ).flat();
  // A story takes its nodes' place in the feed.
  const nodes = await Promise.all(
    changed
      .filter(({ table }) => table === 'stories')
      .map(({ key }) =>
        keysIn(
          'nodes',
          db.nodes.where('[storyId+seq]').between([key, seq], [key, Infinity], false),
        ),
      ),
  );
  return [...changed, ...nodes.flat(), ...(await db.tombstones.where('seq').above(seq).toArray())];
}

export async function collect({ vault, host }: SyncLink): Promise<void> {
  const [{ collected }, { seq }] = await Promise.all([syncState(), readDevice()]);
  if (seq === collected) return;
  const changed = await db.transaction('r', [...SYNCED, 'tombstones'], async () =>
    collected === undefined ? everything() : changedAfter(collected),
  );
  for (const batch of inBatches(changed.filter(isSynced), ROWS_AT_ONCE)) {
    await host.rest();
    const named = await Promise.all(
      batch.map(async (it) => ({ ...it, id: await docIdOf(vault, it) })),
    );
    const rows = await db.syncRows.bulkGet(named.map(({ id }) => id));
    await db.syncRows.bulkPut(
      named.flatMap(({ id, table, key, seq }, i): SyncRow[] =>
        seq !== undefined && seq === rows[i]?.seq ? [] : [{ ...rows[i], id, table, key, dirty: 1 }],
      ),
    );
  }
  await changeSync({ collected: seq });
}
