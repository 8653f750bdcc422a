// A copy of a record is the record, or its tombstone.
import bundledWorlds from 'virtual:bundled-worlds';
import type { Stamped } from '$lib/storage/clock';
import { db } from '$lib/storage/database';
import type { ClockedTable, NodeRecord, Records } from '$lib/storage/records';
import type { SyncedTable } from '$lib/storage/sync-records';
import { BACKED_UP, travels } from '../backup/contents';
import { IS_SOUND, mergeLive } from '../backup/merge-in';
import { countOf, unpack, writerOf } from '../merge/ledger';
import { mergeRecords } from '../merge/merge-records';
import { isSame } from '../merge/same';
import { mergeShapeOf } from '../merge/shapes';
import { lifeOf, outliving } from '../merge/stamp';
import { tableOf } from '../write';
import { ownerOf, type RecordName } from '../owner';

export const SYNCED = BACKED_UP.filter((name) => name !== 'tombstones');

export const isTombstone = (copy?: Stamped): boolean => lifeOf(copy) % 2 === 1;

export const isSameCopy = (a?: Stamped, b?: Stamped): boolean =>
  isSame(a && { ...a, seq: undefined }, b && { ...b, seq: undefined });

/** Each device takes a bundled world from its own app. */
export function isSynced(name: RecordName): boolean {
  const { table, key } = name;
  if (table === 'settings') return travels({ name: String(key) });
  if (table !== 'worlds' && table !== 'assets') return SYNCED.includes(table);
  return !bundledWorlds.some(({ id }) => id === ownerOf(name)?.key);
}

/** It only holds the place of a record that was damaged here. */
export function isMakeshift(table: SyncedTable, copy: Stamped): boolean {
  const isSound = IS_SOUND[table] as ((row: Stamped) => boolean) | undefined;
  return !isTombstone(copy) && (isSound?.(copy) === false || (copy as NodeRecord).standIn === true);
}

export async function readCopies(names: RecordName[]): Promise<(Stamped | undefined)[]> {
  const [live, erased] = await Promise.all([
    Promise.all(names.map(({ table, key }) => tableOf(table).get(key))),
    db.tombstones.bulkGet(names.map(({ table, key }) => [table, key])),
  ]);
  return live.map((record, i) => record ?? erased[i]);
}

/** The fields of a record that hold a write which the other copy has not seen. */
export function unseenFields(table: ClockedTable, record: Stamped, other: Stamped): string[] {
  const seen = other.clock?.seen ?? {};
  return [...unpack(record, mergeShapeOf(table, record)).fields]
    .filter(([, all]) => all.some(({ stamp }) => (seen[writerOf(stamp)] ?? -1) < countOf(stamp)))
    .map(([field]) => String((JSON.parse(field) as string[])[0]));
}

/** Whether it has had any write, a deletion of a field included, that the other copy has not seen. */
export const hasNews = (copy: Stamped, other: Stamped): boolean =>
  Object.entries(copy.clock?.seen ?? {}).some(
    ([writer, count]) => count > (other.clock?.seen[writer] ?? -1),
  );

/** Whether it was worked on by someone whom the eraser had not heard from. */
function hasOutlived(table: ClockedTable, record: Stamped, tombstone: Stamped): boolean {
  if ('deletedAt' in record && record.deletedAt)
    return unseenFields(table, record, tombstone).some((field) => field !== 'deletedAt');
  return hasNews(record, tombstone);
}

/** The library's merge, except that an erasure takes only what its device had seen. */
export function mergeCopies(
  { table, key }: RecordName,
  a: Stamped,
  b: Stamped,
  isNeeded = false,
): Stamped {
  if (isSameCopy(a, b)) return a;
  if (table === 'nodes' || !(isTombstone(a) || isTombstone(b)))
    return mergeLive(table, a as Records[SyncedTable], b as Records[SyncedTable]);
  const [record, tombstone] = isTombstone(a) ? [b, a] : [a, b];
  if (isTombstone(record)) return Object.assign(mergeRecords(a, b, {}), { table, key });
  const stays =
    isNeeded || lifeOf(record) > lifeOf(tombstone) || hasOutlived(table, record, tombstone);
  return stays ? outliving(record, tombstone, mergeShapeOf(table, record)) : tombstone;
}
