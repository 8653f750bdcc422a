// A document's id is `VAULT.GROUP.RECORD`, and a piece of a large one adds `.PIECE`. A group is
// all that one world or story owns. What the library lists has a group of its own, and comes first.
import { memo } from '$lib/base/memo';
import { db } from '$lib/storage/database';
import type { RecordKey } from '$lib/storage/records';
import type { SyncedTable } from '$lib/storage/sync-records';
import { worldOfSetting } from '$lib/storage/with-ids';
import type { Vault } from './vault';

export interface RecordName {
  table: SyncedTable;
  key: RecordKey;
}

export interface Owner {
  table: 'worldCards' | 'stories';
  key: string;
}

const LIST = 'list';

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

const groupsUnder = memo<Vault, Map<string, string>>(() => new Map());

/** How the ids of all that it owns begin. */
export async function groupFor(vault: Vault, owner?: Owner): Promise<string> {
  if (!owner) return `${vault.prefix}${LIST}.`;
  const [known, name] = [groupsUnder(vault), JSON.stringify(['group', owner.table, owner.key])];
  const group = known.get(name) ?? `${vault.prefix}${await vault.blind(name, 12)}.`;
  known.set(name, group);
  return group;
}

export async function docIdOf(vault: Vault, name: RecordName): Promise<string> {
  const record = await vault.blind(JSON.stringify(['record', name.table, name.key]), 20);
  return (await groupFor(vault, ownerOf(name))) + record;
}

export const groupOfDoc = (id: string): string => `${id.split('.', 3).join('.')}.`;
export const isListed = (id: string): boolean => id.split('.')[2] === LIST;
/** The id of the record that a document is, or is a piece of. */
export const wholeOfDoc = (id: string): string => id.split('.', 4).join('.');
