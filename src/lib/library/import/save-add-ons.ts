import type { AddOnUse } from '$lib/engine/world/types';
import { ownCopyOf } from './own-copy';
import { openWorld } from '../worlds/bundled';
import { saveEdition } from '../worlds/save-edition';
import { transact } from '../write';

/** Sets a stored world's add-ons. Returns its id, which for a bundled world is that of a copy. */
export async function saveWorldAddOns(worldId: string, uses: AddOnUse[]): Promise<string> {
  const base = await openWorld(worldId);
  if (!base) throw new Error('This world is no longer on this device.');
  const { addOns, ...rest } = base.world;
  const world = uses.length ? { ...base.world, addOns: uses } : rest;
  return transact('all', async () => {
    const id = await ownCopyOf(base.id);
    await saveEdition(id, base, { world, source: base.source });
    return id;
  });
}
