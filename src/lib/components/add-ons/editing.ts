import { withAddOns } from '$lib/engine/add-ons/compose';
import { addOnsOf, hostOf, type AddOn } from '$lib/engine/world/joined';
import type { AddOnUse, World } from '$lib/engine/world/types';
import { openSources } from '$lib/library/add-ons/sources';

/** A list of add-ons that can be changed: a world's, a story's, or that of every new story. */
export interface AddOnEditing {
  /** With the add-ons joined. */
  world: World;
  worldId?: string;
  level: 'world' | 'story' | 'default';
  uses: AddOnUse[];
  onchange: (uses: AddOnUse[]) => unknown;
}

/** How each add-on would stand with another list. */
export async function standingsWith(
  { world, worldId: hostId, level }: AddOnEditing,
  list: AddOnUse[],
): Promise<AddOn[]> {
  const host = { ...hostOf(world), ...(level === 'world' && { addOns: list }) };
  const uses = level === 'world' ? [] : list;
  const sources = await openSources([...(host.addOns ?? []), ...uses]);
  return addOnsOf(withAddOns(host, { sources, uses, hostId }));
}
