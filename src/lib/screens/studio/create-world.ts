import bundledWorlds from 'virtual:bundled-worlds';
import { FORBIDDEN_KEYS } from '$lib/base/json';
import { freeId, slug } from '$lib/base/text';
import { db } from '$lib/storage/database';
import { saveWorld, type WorldToSave } from '$lib/library/worlds/worlds';

/** Stores a copy of a world under a new name, and returns its id. */
export async function createWorld(name: string, from: WorldToSave): Promise<string> {
  const stored = await db.worldCards.toCollection().primaryKeys();
  const taken = new Set([...stored, ...bundledWorlds.map(({ id }) => id), ...FORBIDDEN_KEYS]);
  const id = freeId(slug(name) || 'world', taken);
  await saveWorld({ ...from, world: { ...from.world, id, name } });
  return id;
}
