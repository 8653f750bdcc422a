import bundledWorlds from 'virtual:bundled-worlds';
import { freeId } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';
import { addToWorld } from '$lib/formats/items/add-to-world';
import type { Report } from '$lib/formats/common/report';
import { db } from '$lib/storage/database';
import type { WorldRecord } from '$lib/storage/records';
import { keepVersion } from '../worlds/versions';
import { loadAssets, saveWorld, type WorldToSave } from '../worlds/worlds';
import { openWorld } from '../worlds/bundled';

/** Saves a world under an id of its own, so that it replaces nothing, not even in the bin. */
export async function saveAsNew(given: WorldToSave, report: Report): Promise<World> {
  const cards = [...(await db.worldCards.toArray()), ...bundledWorlds];
  const id = freeId(given.world.id, new Set(cards.map((card) => card.id)));
  if (id === given.world.id) return saveWorld(given).then(() => given.world);

  const { name: original, character = original } = given.world;
  const shown = cards.filter((card) => !('deletedAt' in card && card.deletedAt));
  const name = freeId(original, new Set(shown.map((card) => card.name)), ' ');
  // `{{char}}` falls back on the world's name, and must not gain a number.
  const changes = name === original ? { id } : { id, name, character };
  if (name !== original) report.change('As a copy, it has a new name', name);
  const world = { ...given.world, ...changes };
  await saveWorld({ ...given, world });
  return world;
}

export async function recordOf(id: string): Promise<WorldRecord> {
  const record = await openWorld(id);
  if (!record) throw new Error('The world that it was to go into is no longer here.');
  return record;
}

/**
 * Replaces a world and keeps its stories. The one that was there stays among its versions, and its
 * media stays too: that version needs it, and a YAML file brings none.
 */
export async function update({ world, source, assets }: WorldToSave): Promise<World> {
  // A bundled world is stored on first use. A damaged one cannot be opened, and this mends it.
  await openWorld(world.id).catch(() => undefined);
  await keepVersion(world.id);
  await saveWorld({ world, source, assets: { ...(await loadAssets(world.id)), ...assets } });
  return world;
}

export async function addTo(id: string, part: World, report: Report): Promise<World> {
  const { world, source } = await recordOf(id);
  return update({ world: addToWorld(world, part, report), source });
}
