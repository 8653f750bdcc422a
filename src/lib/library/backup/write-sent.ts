// One story or world for another device: the part of a backup that it needs, so that it merges as one.
import { unwatched } from '$lib/base/progress';
import { slug } from '$lib/base/text';
import { db } from '$lib/storage/database';
import type { RecordKey, StoryRecord, TableName } from '$lib/storage/records';
import { openSources } from '../add-ons/sources';
import { arrived } from '../arrival';
import { ownerOf, type Owner, type RecordName } from '../owner';
import { openWorld } from '../worlds/bundled';
import { writeBackup } from './write-backup';

const GONE = 'It is no longer on this device.';

/** Its connection goes too, with no key, so that neither device has to pick a model at each return. */
async function usedBy({ id, personaId, rules, model }: StoryRecord): Promise<RecordName[]> {
  const connection = model && (await db.connections.get(model.connection));
  const named = (table: RecordName['table'], ...keys: (string | undefined)[]): RecordName[] =>
    keys.flatMap((key) => (key === undefined ? [] : { table, key }));
  return [
    ...named('stories', id),
    ...named('personas', personaId),
    ...named('rules', ...rules),
    ...named('connections', connection?.id, connection?.background?.connection),
  ];
}

export async function writeSent(
  sent: Owner,
  at: number,
  onProgress = unwatched,
): Promise<{ name: string; blob: Blob }> {
  await arrived(sent.key);
  const story = sent.table === 'stories' ? await db.stories.get(sent.key) : undefined;
  const host = await openWorld(story?.worldId ?? sent.key);
  if (!host) throw new Error(GONE);
  const addOns = await openSources([...(host.world.addOns ?? []), ...(story?.addOns ?? [])]);
  const worlds = [host, ...addOns.values()].map(({ id }) => ({ table: 'worldCards', key: id }));
  const nameOf = ({ table, key }: { table: string; key: RecordKey }): string => `${table} ${key}`;
  const wanted = new Set([...worlds, ...(story ? await usedBy(story) : [])].map(nameOf));

  function holds(table: TableName, key: RecordKey): boolean {
    if (table === 'tombstones') return holds(...(key as [TableName, RecordKey]));
    return (
      table !== 'worldVersions' && wanted.has(nameOf(ownerOf({ table, key }) ?? { table, key }))
    );
  }
  const { blob } = await writeBackup(at, onProgress, { sent, holds });
  const title = slug([host.world.name, story?.name].join(' ')).slice(0, 60) || 'sent';
  return { name: `${title}.taleloom.zip`, blob };
}
