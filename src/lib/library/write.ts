// Every write goes through here, to be stamped for merging and numbered for backups.
import Dexie, { type Table } from 'dexie';
import { db } from '$lib/storage/database';
import type { ClockedTable, RecordKey, Records, TableName } from '$lib/storage/records';
import { advanced, readDevice } from './device';
import { inPlainWords } from './errors';
import { mergeShapeOf } from './merge/shapes';
import { outliving, stamp, type Overwrites } from './merge/stamp';

/** A write to one of these is a person's own work, which a backup should soon hold. */
const HAND_MADE: TableName[] = ['personas', 'rules'];

export const tableOf = <Name extends TableName>(name: Name): Table<Records[Name], RecordKey> =>
  db.table(name);

export function recordKey(name: TableName, record: object): RecordKey {
  const { keyPath = '' } = db.table(name).schema.primKey;
  const part = (key: string): unknown => Reflect.get(record, key);
  return (Array.isArray(keyPath) ? keyPath.map(part) : part(keyPath)) as RecordKey;
}

/** All of it is stored, or none. */
export function transact<T>(
  tables: (TableName | 'keys')[] | 'all',
  job: () => Promise<T>,
): Promise<T> {
  const names = tables === 'all' ? db.tables.map(({ name }) => name) : tables;
  // Dexie follows a transaction across `await` only from a function that is itself async.
  return db
    .transaction('rw', [...names, 'device', 'tombstones'], async () => job())
    .catch(inPlainWords);
}

/** Dexie loses its transaction after 100 awaits with no request between. A long loop awaits this in each turn. */
export const keepTransaction = (): Promise<void> => Dexie.Promise.resolve();

/** Waits for something that is not storage, such as a file, while the transaction stays open. */
export const meanwhile = <T>(job: () => T | Promise<T>): Promise<T> =>
  Dexie.waitFor(Dexie.ignoreTransaction(job), Infinity);

/** Stores what `change` makes of a record. If that is undefined, or no different, nothing is written. */
export function updateRecord<Name extends ClockedTable>(
  name: Name,
  key: RecordKey,
  change: (old: Records[Name] | undefined) => Records[Name] | undefined,
  overwrites?: Overwrites,
): Promise<void> {
  return transact([name], async () => {
    const old = await tableOf(name).get(key);
    const next = change(old);
    if (!next) return;
    const shape = mergeShapeOf(name, next);
    const tombstone = old ? undefined : await db.tombstones.get([name, key]);
    if (tombstone) await db.tombstones.delete([name, key]);
    const edits = Number(HAND_MADE.includes(name));
    const device = advanced(await readDevice(), { edits, revives: Boolean(tombstone) });
    const record = outliving(stamp(old, next, device.writer, shape, overwrites), tombstone, shape);
    if (record === old) return;
    await Promise.all([db.device.put(device), tableOf(name).put({ ...record, seq: device.seq })]);
  });
}

export function putRecord<Name extends ClockedTable>(
  name: Name,
  record: Records[Name],
): Promise<void> {
  return updateRecord(name, recordKey(name, record), () => record);
}

/** Changes some fields of a record, if it is there. */
export function patchRecord<Name extends ClockedTable>(
  name: Name,
  key: RecordKey,
  changes: Partial<Records[Name]>,
): Promise<void> {
  return updateRecord(name, key, (old) => old && { ...old, ...changes });
}
