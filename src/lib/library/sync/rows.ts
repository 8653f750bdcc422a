// This device's notes on the server's documents.
import type { Collection } from 'dexie';
import { db } from '$lib/storage/database';
import type { SyncRow } from '$lib/storage/sync-records';
import type { RecordName } from '../owner';
import { groupOfDoc, isListed } from './names';

const ROWS_IN_BUNDLE = 200;

export const rowsUnder = (group: string): Collection<SyncRow, string> =>
  db.syncRows.where(':id').between(group, `${group}\uffff`);

/** Undefined until its document has been read. */
export const recordOfRow = ({ table, key }: SyncRow): RecordName | undefined =>
  table && key !== undefined ? { table, key } : undefined;

export const rowFor = ({ table, key }: RecordName): Promise<SyncRow | undefined> =>
  db.syncRows
    .where('[table+key]')
    .equals([table, key] as string[])
    .first();

export const withRev = (row: SyncRow, rev: string | undefined): SyncRow => ({
  ...row,
  rev,
  unsure: rev === row.listed ? undefined : 1,
});

/** A world or story is back from an erasure, so either side may lack any of its contents. */
export async function meetAgain(group: string): Promise<void> {
  await rowsUnder(group).modify({ wanted: 1, seq: undefined });
}

/** The server has its tombstone, so what it owned can go from there. */
export async function purge(group: string): Promise<void> {
  await rowsUnder(group).modify({ dirty: 1 });
}

/** Ids, in order, as whole groups that are each worth a request. What the library lists is apart. */
export function bundled(ids: string[]): { listed: string[]; bundles: string[][] } {
  const bundles: string[][] = [];
  for (const id of ids.filter((each) => !isListed(each))) {
    const last = bundles.at(-1);
    if (last && (last.length < ROWS_IN_BUNDLE || id.startsWith(groupOfDoc(last.at(-1) ?? ''))))
      last.push(id);
    else bundles.push([id]);
  }
  return { listed: ids.filter(isListed), bundles };
}
