import { createWorld, freeSlug, type WorldToSave } from '$lib/library/worlds/worlds';

/** Stores a copy of a world under a new name, and returns its id. */
export async function createNamedWorld(name: string, from: WorldToSave): Promise<string> {
  return createWorld({ ...from, world: { ...from.world, id: await freeSlug(name), name } });
}
