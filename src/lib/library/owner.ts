import { db } from '$lib/storage/database';
import type { RecordKey } from '$lib/storage/records';
import type { SyncedTable } from '$lib/storage/sync-records';
import { worldOfSetting } from '$lib/storage/with-ids';

export interface RecordName {
  table: SyncedTable;
  key: RecordKey;
}

export interface Owner {
  table: 'worldCards' | 'stories';
  key: string;
}

export const isOwner = (name: RecordName): name is Owner =>
  name.table === 'worldCards' || name.table === 'stories';

/** The world or story that a record is erased with. */
export function ownerOf({ table, key }: RecordName): Owner | undefined {
  const [id = ''] = [key].flat().map(String);
  const [part] = [db.table(table).schema.primKey.keyPath].flat();
  const story = part === 'storyId' ? id : table === 'setAside' && /^nodes\/([^/]*)\//.exec(id)?.[1];
  const world =
    part === 'worldId' || table === 'worlds' ? id : table === 'settings' && worldOfSetting(id);
  if (story) return { table: 'stories', key: story };
  return world ? { table: 'worldCards', key: world } : undefined;
}
