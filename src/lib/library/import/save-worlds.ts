import bundledWorlds from 'virtual:bundled-worlds';
import { freeId } from '$lib/base/text';
import { withAddOns } from '$lib/engine/add-ons/compose';
import type { World } from '$lib/engine/world/types';
import type { Report } from '$lib/formats/common/report';
import { addToWorld } from '$lib/formats/items/add-to-world';
import { db } from '$lib/storage/database';
import { openSources } from '../add-ons/sources';
import { forgetPermissions } from '../permissions';
import { openWorld } from '../worlds/bundled';
import { saveEdition } from '../worlds/save-edition';
import { keepVersion } from '../worlds/versions';
import { createWorld, takenSlugs, type StoredWorld, type WorldToSave } from '../worlds/worlds';
import { transact } from '../write';
import { originOf } from './origin';
import { ownCopyOf } from './own-copy';

export type Placed = Pick<StoredWorld, 'id' | 'world'>;

/** A copy takes a slug and a name of its own, so that commands and the player can tell the two apart. */
async function asCopy(world: World, report: Report): Promise<World> {
  const id = freeId(world.id, await takenSlugs(world.id));
  if (id === world.id) return world;
  const { name: original, character = original } = world;
  const shown = [
    ...(await db.worldCards.toArray()).filter((card) => !card.deletedAt),
    ...bundledWorlds,
  ];
  const name = freeId(original, new Set(shown.map((card) => card.name)), ' ');
  if (name === original) return { ...world, id };
  report.change('As a copy, it has a new name', name);
  // `{{char}}` falls back on the world's name, and must not gain a number.
  return { ...world, id, name, character };
}

export async function saveAsNew(given: WorldToSave, report: Report, id?: string): Promise<Placed> {
  const world = await asCopy(given.world, report);
  return { id: await createWorld({ ...given, world, origin: originOf(world) }, id), world };
}

export async function recordOf(id: string): Promise<StoredWorld> {
  const record = await openWorld(id);
  if (!record) throw new Error('The world that it was to go into is no longer here.');
  return record;
}

/** With its add-ons, whose cast and variables a chat may use. */
export const asPlayed = async ({ id, world }: Placed): Promise<World> =>
  world.addOns?.length
    ? withAddOns(world, { sources: await openSources(world.addOns), hostId: id })
    : world;

export async function addTo(target: string, part: World, report: Report): Promise<Placed> {
  const base = await recordOf(target);
  const world = addToWorld(base.world, part, report);
  return transact('all', async () => {
    const id = await ownCopyOf(base.id);
    await keepVersion(id);
    await saveEdition(id, base, { world, source: base.source });
    await forgetPermissions(id);
    return { id, world };
  });
}
