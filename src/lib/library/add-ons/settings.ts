import type { AddOnUse } from '$lib/engine/world/types';
import { db } from '$lib/storage/database';
import { DEFAULT_ADD_ONS } from '$lib/storage/with-ids';
import { permission } from '../permissions';
import { setting, type Setting } from '../settings';

/** Those that every new story starts with. */
export const defaultAddOns = setting<AddOnUse[]>(DEFAULT_ADD_ONS, []);

/** Whether a world's code may run in the stories that it joins. Null until the player has said. */
export const addOnCodeAllowed = (worldId: string): Setting<boolean | null> =>
  permission<boolean | null>('codeAsAddOn', worldId, null);

/** The defaults that are on, but for the world itself and for any that has left the library. */
export async function addOnsToStartWith(worldId: string): Promise<AddOnUse[]> {
  const uses = await defaultAddOns.get();
  const cards = await db.worldCards.bulkGet(uses.map(({ from = '' }) => from));
  return uses.filter(
    ({ from, enabled, adjusts }, i) =>
      (adjusts || enabled !== false) &&
      from !== worldId &&
      (!from || (cards[i] && !cards[i].deletedAt)),
  );
}
