import { db } from '$lib/storage/database';
import { worldOfSetting } from '$lib/storage/with-ids';
import { isPermission } from '../permissions';
import { loadAssets } from '../worlds/files';
import { createWorld } from '../worlds/worlds';
import { patchRecord, putRecord } from '../write';
import { originOf } from './origin';

/**
 * The id under which a world may be changed. The app replaces a bundled world when it updates, so
 * that is copied first, and its stories move to the copy. Call it inside a transaction.
 */
export async function ownCopyOf(id: string): Promise<string> {
  const record = (await db.worldCards.get(id))?.bundled && (await db.worlds.get(id));
  if (!record) return id;
  const { world, source } = record;
  const assets = await loadAssets(id);
  const worldId = await createWorld({ world, source, assets, origin: originOf(world) });
  for (const story of await db.stories.where({ worldId: id }).primaryKeys())
    await patchRecord('stories', story, { worldId });
  const kept = await db.kept.get(id);
  if (kept) await putRecord('kept', { worldId, values: kept.values });
  for (const { name, value } of await db.settings.toArray())
    if (worldOfSetting(name) === id && !isPermission(name))
      await putRecord('settings', { name: name.slice(0, -id.length) + worldId, value });
  return worldId;
}
